// `console`, printing what Node prints. Node's own code formats the values.
const { inspect, format, formatWithOptions, stripVTControlCharacters } = library("node-inspect-extracted");

const isObject = (value) => typeof value === "object" && value !== null;

function tableCell(value) {
  const isLarge = isObject(value) && !Array.isArray(value) && Object.keys(value).length > 2;
  return inspect(value, { depth: isLarge ? -1 : 0, maxArrayLength: 3, breakLength: Infinity });
}

// Each column is its heading and then its cells.
function tableColumns(data, chosen) {
  if (data instanceof Map || data instanceof Set) {
    const values = [...data.values()];
    const keys = data instanceof Map ? [["Key", ...[...data.keys()].map(tableCell)]] : [];
    return [["(iteration index)", ...values.keys()], ...keys, ["Values", ...values.map(tableCell)]];
  }
  const rows = Object.values(data);
  const keys = Object.keys(
    Object.fromEntries((chosen ?? rows.filter(isObject).flatMap(Object.keys)).map((key) => [key])),
  );
  const cell = (row, key) => (isObject(row) && Object.hasOwn(row, key) ? tableCell(row[key]) : "");
  const columns = [
    ["(index)", ...Object.keys(data)],
    ...keys.map((key) => [key, ...rows.map((row) => cell(row, key))]),
  ];
  if (chosen || rows.every(isObject)) return columns;
  return [...columns, ["Values", ...rows.map((row) => (isObject(row) ? "" : tableCell(row)))]];
}

function table(data, chosen) {
  const columns = tableColumns(data, chosen).map((column) => column.map(String));
  const widths = columns.map((column) => column.reduce((widest, cell) => Math.max(widest, cell.length), 0));
  const rule = (left, middle, right) => left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const line = (_, row) => `│ ${columns.map((column, index) => column[row].padEnd(widths[index])).join(" │ ")} │`;
  const [heading, ...lines] = columns[0].map(line);
  return [rule("┌", "┬", "┐"), heading, rule("├", "┼", "┤"), ...lines, rule("└", "┴", "┘")].join("\n");
}

function consoleFor(printers) {
  let indent = "";
  const counts = new Map();
  const starts = new Map();
  const printTo =
    (printer) =>
    (...values) => {
      const text = format(...values);
      printer.write(`${indent ? indent + text.replaceAll("\n", `\n${indent}`) : text}\n`);
    };
  const log = printTo(printers.printed);
  const error = printTo(printers.errors);

  function group(...values) {
    if (values.length) log(...values);
    indent += "  ";
  }

  function timeLog(label = "default", ...values) {
    if (!starts.has(label)) return;
    const elapsed = now() - starts.get(label);
    log(
      "%s: %s",
      label,
      elapsed < 1000 ? `${Number(elapsed.toFixed(3))}ms` : `${(elapsed / 1000).toFixed(3)}s`,
      ...values,
    );
  }

  return partOf("console", {
    log,
    info: log,
    debug: log,
    error,
    warn: error,
    trace: error,
    dir: (value, options) => log(inspect(value, options)),
    table: (data, chosen) => log(isObject(data) ? table(data, chosen) : data),
    assert: (holds, ...values) => holds || error(`Assertion failed${values.length ? `: ${format(...values)}` : ""}`),
    count: (label = "default") => log(`${label}: ${counts.set(label, (counts.get(label) ?? 0) + 1).get(label)}`),
    countReset: (label = "default") => void counts.delete(label),
    group,
    groupCollapsed: group,
    groupEnd: () => void (indent = indent.slice(2)),
    time: (label = "default") => void starts.set(label, now()),
    timeLog,
    timeEnd: timeLog,
    clear() {},
  });
}
