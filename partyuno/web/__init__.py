"""Flask, Socket.IO, the server and the LAN address."""
