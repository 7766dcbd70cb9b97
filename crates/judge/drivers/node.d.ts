// Node's own names, loosely typed, since its type declarations may not be installed.

declare const Buffer: any, console: any, module: any, performance: any, process: any, require: any;
declare function structuredClone<T>(value: T): T;
declare module "assert";
declare module "fs";
declare module "readline";
declare module "node:*";
