import { recordBuild } from "./setup.js";

recordBuild();
