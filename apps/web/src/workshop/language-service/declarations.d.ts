/** See vite-declarations.js. */
declare module "virtual:declarations" {
  const textsByPath: Readonly<Record<string, string>>;
  export default textsByPath;
}
