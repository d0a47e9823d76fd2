// A site has these beside its worker.

declare module "*/pyodide.asm.js";
declare module "*/pyodide.js";
