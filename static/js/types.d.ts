// The pages' own types. Those that the server sends or takes are generated, in server.d.ts.

type View = PublicView & OwnView & { version: string };
type ViewAsHost = View & { host: HostView };
type Seat = SeatView;

/** `lib/party.js` adds the id. */
type Command = AnyCommand & Omit<Envelope, "id">;
type CommandOf<Type extends Command["type"]> = Extract<AnyCommand, { type: Type }>;

type RuleValue = string | number | boolean;

interface Choice<Key extends string = string> {
  key: Key;
  label: string;
  help: string;
}

// What lib/dom.js draws.

interface Drawing {
  tag: string;
  identity: string;
  classes: string;
  props: Record<string, any>;
  children: (Drawing | string)[];
}

type Content = Drawing | string | number | false | null | undefined | Content[];

interface Window {
  webkitAudioContext?: typeof AudioContext;
}

interface Navigator {
  audioSession?: { type: string };
}

type DrinkLine = FeedLine & { callout: Callout };
