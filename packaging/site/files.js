// Turns dropped or chosen files into a folder for the command: a Map from a name to a File or a Map.

/** The command would trim a name that is its argument, and take "-" for standard input. */
function addArgument(folder, name, node) {
    let unique = name.trim();
    for (let copy = 2; folder.has(unique) || ["", "-"].includes(unique); copy++) {
        unique = `${name.trim()} (${copy})`.trim();
    }
    folder.set(unique, node);
}

function folderOf(pairs) {
    const folder = new Map();
    for (const [name, node] of pairs) addArgument(folder, name, node);
    return folder;
}

/** From a list of files, which have paths if a folder was chosen. */
export function fromFiles(files) {
    const folders = new Map();
    const loose = [];
    for (const file of files) {
        let folder = folders;
        for (const name of file.webkitRelativePath.split("/").slice(0, -1)) {
            if (!folder.has(name)) folder.set(name, new Map());
            folder = folder.get(name);
        }
        if (folder === folders) loose.push([file.name, file]);
        else folder.set(file.name, file);
    }
    return folderOf([...folders, ...loose]);
}

async function pairOf(entry) {
    if (entry.isFile) return [entry.name, await new Promise(entry.file.bind(entry))];
    const reader = entry.createReader();
    const entries = [];
    for (;;) {
        const batch = await new Promise(reader.readEntries.bind(reader));
        if (batch.length === 0)
            return [entry.name, new Map(await Promise.all(entries.map(pairOf)))];
        entries.push(...batch);
    }
}

/** From a drop or a paste. Call it during the event, after which the browser empties the transfer. */
export async function fromTransfer(transfer) {
    const pairs = [...transfer.items]
        .filter((item) => item.kind === "file")
        .map((item) => {
            const entry = item.webkitGetAsEntry();
            const file = item.getAsFile();
            return entry?.isDirectory ? pairOf(entry) : [file.name, file];
        });
    return folderOf(await Promise.all(pairs));
}

export function filesIn(node) {
    return node instanceof Map ? [...node.values()].flatMap(filesIn) : [node];
}

const MOST_UNPACKED = 1e9;

/** Whether a gzip member may start here: its mark, its method, and flags that exist. */
const startsMember = (bytes, at) =>
    bytes[at] === 0x1f && bytes[at + 1] === 0x8b && bytes[at + 2] === 8 && bytes[at + 3] < 0x20;

/** A file that was appended to has several members, and a browser takes only one at a time. */
async function gunzip(file, signal) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    const members = [];
    let size = 0;
    let start = 0;
    for (let end = 1; end <= bytes.length; end++) {
        if (end < bytes.length && !startsMember(bytes, end)) continue;
        const limit = new TransformStream({
            transform(chunk, next) {
                size += chunk.length;
                if (size > MOST_UNPACKED) next.error(new Error());
                else next.enqueue(chunk);
            },
        });
        const text = file.slice(start, end).stream().pipeThrough(new DecompressionStream("gzip"));
        try {
            members.push(await new Response(text.pipeThrough(limit, { signal })).blob());
            start = end;
        } catch {
            size += end - start; // the mark was there by chance, and this stretch is read again
            if (signal.aborted || size > MOST_UNPACKED) break;
        }
    }
    return start === bytes.length ? new Blob(members) : file;
}

/** The same folder or file, with gzip undone. What cannot be unpacked is left for the command to name. */
export async function unpacked(node, signal) {
    if (node instanceof Map) {
        const folder = new Map();
        for (const [name, inner] of node) folder.set(name, await unpacked(inner, signal));
        return folder;
    }
    const head = await node
        .slice(0, 4)
        .arrayBuffer()
        .catch(() => []);
    return startsMember(new Uint8Array(head), 0) && node.size < MOST_UNPACKED
        ? gunzip(node, signal)
        : node;
}
