/** The package's main entry asks for Node's `fs`. This one is the same library without that. */
declare module "handlebars/dist/cjs/handlebars.js" {
  import Handlebars from "handlebars";
  export default Handlebars;
}
