// Chooses which of the command's forms to run for what was given, and which view shows the result.
import { run, runForRows } from "./command.js";
import { filesIn, unpacked } from "./files.js";
import { showJob } from "./job.js";
import { showConstants, showList, showMiss } from "./lookup.js";
import { addressOf, counted, element, link } from "./parts.js";

const LONGEST_QUERY = 2000;
const EXAMPLE_LOG = `[rank0]: step 1200: loss 2.31
[rank2]: RuntimeError: CUDA error: device-side assert triggered
[rank2]: cuBLAS call failed with status 1
[rank0]: Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9)
[rank1]: Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9)
[rank3]: Watchdog caught collective operation timeout: WorkNCCL(SeqNum=9)`;
const EXAMPLES = [
    ["A number", "700"],
    ["A name", "CL_OUT_OF_RESOURCES"],
    ["A line of a log", "CUDA error: out of memory"],
    ["A failed job", EXAMPLE_LOG, "a log of four ranks"],
    ["A set of flags", "cl_mem_flags 0x21"],
    ["A type, to download", "cudaError_t"],
];

/** Whether text is one short line. Anything else is a log. */
export const isQuery = (text) => text.length <= LONGEST_QUERY && !/[\r\n\0]/.test(text);

/** The views that answer a name or a number. Any other text may hold a secret. */
export const lookUps = new WeakSet();

function asLookUp(view) {
    lookUps.add(view);
    return view;
}

export function sizeText(bytes) {
    if (bytes < 1e3) return counted(bytes, "byte");
    return bytes < 1e6
        ? `${Math.round(bytes / 1e3)}\u00a0KB`
        : `${Math.round(bytes / 1e6)}\u00a0MB`;
}

function reportOf(request, { signal }) {
    return async () => (await run(request, { signal })).output;
}

async function answerLog(request, source, size, { signal, onProgress }) {
    const listing = { ...request, words: ["--runs", ...request.words] };
    const result = await runForRows(listing, {
        signal,
        onProgress: (read) => onProgress(read, size),
    });
    return showJob(result, source, reportOf(request, { signal }));
}

export async function answerFolder(given, options) {
    const folder = await unpacked(given, options.signal);
    const names = [...folder.keys()];
    const files = filesIn(folder);
    const size = files.reduce((sum, file) => sum + file.size, 0);
    const isOneFile = names.length === 1 && folder.get(names[0]) instanceof Blob;
    const place = names.length === 1 ? ` in ${names[0]}` : "";
    const name = isOneFile ? names[0] : `${counted(files.length, "file")}${place}`;
    const request = { words: ["--explain", "--", ...names], folder };
    return answerLog(request, `${name} (${sizeText(size)})`, size, options);
}

async function answerQuery(query, options) {
    const ask = (...words) => runForRows({ words }, options);
    const apis = (await ask("--list")).rows;
    let found = await ask("--", query);
    const listed = await ask("--list", "--", query);
    if (listed.rows.length > 0 && (found.status !== 0 || found.output === listed.output)) {
        return asLookUp(showList(listed.rows, apis));
    }
    // A shell would pass TYPE 'A | B' as two words.
    const pair = query.match(/^(\S+)\s+(.+)$/)?.slice(1);
    if (pair && found.rows.length === 0) {
        const scoped = await ask("--", ...pair);
        if (scoped.status === 0) found = scoped;
    }
    if (found.rows.length === 0) {
        // A search for a number would only find it inside other numbers.
        const isWords = query
            .split(/\s+/)
            .every((word) => /[a-z]/i.test(word) && !/^0x/i.test(word));
        return showMiss(found.errors, isWords ? (await ask("--search", "--", query)).rows : []);
    }
    if (found.rows[0].blame) {
        const line = { ...found, rows: [{ findings: found.rows }] };
        return showJob(line, "", reportOf({ words: ["--", query] }, options));
    }
    return asLookUp(showConstants(found.rows, apis));
}

async function welcome(options) {
    const apis = (await runForRows({ words: ["--list"] }, options)).rows;
    const examples = EXAMPLES.map(([what, query, text = query]) => {
        const tile = element("a.card", element("span.note", what), element("span.name", text));
        return element("li", Object.assign(tile, { href: addressOf(query) }));
    });
    const coreFirst = [...apis.filter((row) => !row.library), ...apis.filter((row) => row.library)];
    const chips = coreFirst.map(({ api }) => element("li", link(api)));
    return element(
        "div.welcome",
        element("h2", "Try an example"),
        element("ul.examples", examples),
        element("h2", "Or browse an API"),
        element("ul.apis", chips),
    );
}

/** `options` has a signal that stops the work, and onProgress(bytes read, bytes in all). */
export function answerText(text, options) {
    const query = text.trim();
    if (!query) return welcome({ signal: options.signal });
    if (isQuery(query)) return answerQuery(query, options);
    return answerLog({ words: ["--explain"], input: text }, "The pasted log", text.length, options);
}
