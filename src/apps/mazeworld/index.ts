export { EDITION_FACE as face } from "./face.ts";
