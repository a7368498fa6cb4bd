export { ClusterError } from "./cluster-error";
export { createLogger, type RunningServer, type ServerOptions, startServer } from "./server";
export { DirectoryInUseError, StorageError } from "./storage/errors";
