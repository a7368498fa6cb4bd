export type { RpcApi, RpcMessage, RpcMethod, RpcRequest, RpcResult } from "./messages";
export { type CancelTimeout, RpcClient } from "./rpc-client";
export { RpcServer } from "./rpc-server";
