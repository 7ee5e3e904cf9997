import { Server } from 'node:http';

// startTestBackend would listen on every interface.
const listen = Server.prototype.listen;
Server.prototype.listen = function listenOnLoopback(this: Server, ...args: unknown[]): Server {
  return Reflect.apply(
    listen,
    this,
    args.map(arg => (arg === '' ? '127.0.0.1' : arg)),
  );
};
