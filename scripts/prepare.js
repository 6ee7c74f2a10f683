import { ensureBuilt } from "./setup.js";

ensureBuilt();
