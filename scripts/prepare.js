// npm runs this before `npm pack`, and when it installs from a git URL.
// pnpm runs it after every install, where building would start another install.
if (!process.env.npm_config_user_agent?.startsWith("pnpm")) {
  await import("./install.js");
  await import("./build.js");
}
