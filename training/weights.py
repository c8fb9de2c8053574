"""Saves a net for OpenCV to run, and loads such a file again to train it further."""

from functools import partial
from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

# Training from scratch leaves filters of about this size, and the learning rates assume it.
FILTER_SIZE = 0.1


def save(net: nn.Module, picture: Tensor, path: Path) -> None:
    net = net.to(memory_format=torch.contiguous_format).eval()
    model = torch.onnx.export(net, (picture,), opset_version=18, verbose=False).model_proto
    graph = model.graph
    for part in (graph, *graph.node, *graph.input, *graph.output, *graph.value_info, *graph.initializer):
        del part.metadata_props[:]  # The metadata holds the paths of this computer's files.
    onnx.save(model, path)


def load(net: nn.Module, pictures: Tensor, path: Path) -> None:
    """Saving merges each batch norm into its convolution. The pictures are needed to split them again."""
    graph = onnx.load(path).graph
    arrays = {each.name: torch.tensor(onnx.numpy_helper.to_array(each)) for each in graph.initializer}
    saved = [[arrays[name] for name in node.input[1:]] for node in graph.node if node.op_type == "Conv"]
    convolutions = [each for each in net.modules() if isinstance(each, nn.Conv2d)]
    norms = (each for each in net.modules() if isinstance(each, nn.BatchNorm2d))
    hooks = []
    with torch.no_grad():
        for convolution, (weight, bias) in zip(convolutions, saved, strict=True):
            if convolution.bias is None:
                scale = weight.square().mean((1, 2, 3)).sqrt().clamp(min=1e-8) / FILTER_SIZE
                convolution.weight.copy_(weight / scale[:, None, None, None])
                hooks.append(next(norms).register_forward_pre_hook(partial(_fit_norm, scale, bias)))
            else:
                convolution.weight.copy_(weight)
                convolution.bias.copy_(bias)
        net(pictures)
    for hook in hooks:
        hook.remove()


def _fit_norm(scale: Tensor, bias: Tensor, norm: nn.BatchNorm2d, inputs: tuple[Tensor]) -> None:
    """Sets the batch norm so that it multiplies these inputs by `scale` and adds `bias`."""
    variance, mean = torch.var_mean(inputs[0], (0, 2, 3), correction=0)
    norm.weight.copy_((variance + norm.eps).sqrt() * scale)
    norm.bias.copy_(mean * scale + bias)
