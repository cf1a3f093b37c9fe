// Makes a script or an ES module the body of a function, with every line where it was. It runs nothing.

function translate(source) {
  const text = source.replace(/^#!/, "//");
  const acorn = library("acorn");
  const faults = [];
  for (const sourceType of ["script", "module"]) {
    const tokens = [];
    const options = { allowReturnOutsideFunction: true, allowAwaitOutsideFunction: true, onToken: tokens };
    try {
      const tree = acorn.parse(text, { ecmaVersion: "latest", sourceType, ...options });
      return { code: sourceType === "module" ? fromModule(text, tree, tokens) : edited(text, importsInside(tokens)) };
    } catch (error) {
      faults.push({ line: error.loc?.line ?? 1, message: error.message.replace(/ \(\d+:\d+\)$/, ""), at: error.pos });
    }
  }
  return { fault: faults[1].at > faults[0].at ? faults[1] : faults[0] };
}

function fromModule(text, tree, tokens) {
  const edits = importsInside(tokens);
  const imports = []; // those that come after some code, and are moved to the start
  const firstCode = tree.body.find((node) => !node.source)?.start ?? Infinity;
  for (const node of tree.body) {
    if (!/^(Import|Export)/.test(node.type)) continue;
    const isInPlace = node.start < firstCode;
    if (node.source && !isInPlace) imports.push(required(node));
    const kept = node.declaration;
    if (!kept) edits.push({ start: node.start, end: node.end, text: isInPlace ? required(node) : ";" });
    else if (node.type === "ExportNamedDeclaration" || (kept.id && kept.type.endsWith("Declaration"))) {
      edits.push({ start: node.start, end: kept.start, text: ";" });
    } else {
      const word = tokens.find((token) => token.start > node.start); // "default"
      edits.push({ start: node.start, end: word.end, text: ";module.exports =" });
      edits.push({ start: node.end, end: node.end, text: ";" });
    }
  }
  return `"use strict";${imports.join("")}${edited(text, edits)}`;
}

function required(node) {
  const module = `__import.now(${JSON.stringify(node.source.value)})`;
  const names = node.type === "ImportDeclaration" ? node.specifiers : [];
  const bindings = names.map(({ local, imported }) => {
    const member = imported ? `[${JSON.stringify(imported.name ?? imported.value)}]` : "";
    return `const ${local.name} = ${module}${member};`;
  });
  return `${module};${bindings.join("")}`;
}

// `import("fs")` and `import.meta`, but not `thing.import()`.
function importsInside(tokens) {
  const label = (index) => tokens[index]?.type.label;
  return tokens
    .filter(
      (_, index) => label(index) === "import" && label(index - 1) !== "." && ["(", "."].includes(label(index + 1)),
    )
    .map(({ start, end }) => ({ start, end, text: "__import" }));
}

function edited(text, edits) {
  for (const { start, end, text: replacement } of edits.sort((a, b) => b.start - a.start)) {
    const lineEnds = text.slice(start, end).replace(/[^\n]/g, "");
    text = text.slice(0, start) + replacement + lineEnds + text.slice(end);
  }
  return text;
}
