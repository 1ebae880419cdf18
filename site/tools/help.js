// Writes the manual's pages for users, from docs/, into `help/` of the site named in the argument.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { Marked, Renderer } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const FIRST_PAGE = "using.md";
const FOR_DEVELOPERS = ["architecture.md", "development.md", "speed.md"];

const { site } = JSON.parse(process.argv[2]);
const read = (/** @type {string} */ file) => readFile(path.join(ROOT, file), "utf8");

/** The pages for users, with the titles and in the order of the README's table. */
const pages = [...(await read("README.md")).matchAll(/^\| \[(.+?)\]\(docs\/(.+?)\)/gm)]
  .filter(([, , source]) => !FOR_DEVELOPERS.includes(source))
  .map(([, title, source]) => ({
    title,
    source,
    file: source === FIRST_PAGE ? "index.html" : source.replace(/md$/, "html"),
  }));

/**
 * Where a link of the manual leads on the site. Undefined for a file that only the repository has.
 * @param {string} href
 */
function addressOnSite(href) {
  if (/^(https?:|#)/.test(href)) return href;
  const page = pages.find(({ source }) => source === href.split("#")[0]);
  return page && href.replace(page.source, page.file);
}

// Tables and code may scroll sideways on a phone, so the keyboard must be able to reach them.
const markdown = new Marked(gfmHeadingId(), {
  renderer: {
    link(token) {
      const href = addressOnSite(token.href);
      if (!href) return this.parser.parseInline(token.tokens);
      return Renderer.prototype.link.call(this, { ...token, href });
    },
    table(token) {
      return `<div class="scroll" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>`;
    },
    tablecell(token) {
      // An empty corner is no heading.
      return Renderer.prototype.tablecell.call(this, {
        ...token,
        header: token.header && token.text !== "",
      });
    },
    code(token) {
      return Renderer.prototype.code.call(this, token).replace("<pre", '<pre tabindex="0"');
    },
  },
});

/** Bundles the stylesheet into `assets/`, where it shares the page's fonts, and returns its name. */
async function writeStyle() {
  const { metafile } = await build({
    entryPoints: [path.join(ROOT, "site/help/help.css")],
    outdir: path.join(site, "assets"),
    entryNames: "[name]-[hash]",
    assetNames: "[name]-[hash]",
    bundle: true,
    minify: true,
    target: Object.entries(JSON.parse(await read("site/oldest-browsers.json"))).map((pair) =>
      pair.join(""),
    ),
    loader: { ".woff2": "file" },
    metafile: true,
  });
  return path.basename(Object.keys(metafile.outputs).find((name) => name.endsWith(".css")) ?? "");
}

/** @param {string} current The file of the page that the list is for. */
const contents = (current) =>
  pages
    .map(({ title, file }) => {
      const mark = file === current ? ' aria-current="page"' : "";
      return `<li><a href="${file}"${mark}>${title}</a></li>`;
    })
    .join("");

const template = await read("site/help/page.html");
const style = await writeStyle();
await mkdir(path.join(site, "help"));
for (const { title, source, file } of pages) {
  const text = await markdown.parse(await read(`docs/${source}`));
  /** @type {Record<string, string>} */
  const parts = { title, style, contents: contents(file), text };
  const page = template.replace(/\$(\w+)/g, (_, name) => parts[name]);
  await writeFile(path.join(site, "help", file), page);
}
