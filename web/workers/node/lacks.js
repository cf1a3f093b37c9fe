// What a program asked for that the page does not have. If the program then fails, that is not its fault.
let lacks = null;
let missedMember = null;

function lacking(kind, name, message) {
  lacks = { kind, name };
  return Object.assign(new Error(message), { code: "MODULE_NOT_FOUND" });
}

// One of Node's objects, of which we have only a part.
function partOf(name, members) {
  return new Proxy(members, {
    get(target, key, receiver) {
      if (key in target || typeof key === "symbol" || key === "then") return Reflect.get(target, key);
      if (key === "default") return receiver;
      if (key !== "__esModule") missedMember = `${name}.${key}`;
    },
  });
}
