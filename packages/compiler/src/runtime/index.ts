// What a compiled program needs when it runs. It imports no parser, so it is small enough for QuickJS.
export { CONSOLE_METHODS, createConsole } from "./console";
export { addJavaHint } from "./hints";
export { createLibraryResolver, Linker, type LinkerHost, type Namespace } from "./linker";
export { type CompiledModule, type CompiledProgram, LIBRARY, type ModuleFactory } from "./module-format";
export { describeCause, findFrame, formatLocation, getStack, STACK_TRACE_LIMIT } from "./stack";
export { formatValue, ValueFormatter } from "./value-formatter";
