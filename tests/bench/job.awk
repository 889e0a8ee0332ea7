# Writes a model-written log in the shapes that a PyTorch job with NCCL, a JSON logger or a server prints.
# usage: awk -v shape=training|start|failure|json|server -v bytes=N [-v only=RANK] -f job.awk

function put(line) { print line; total += length(line) + 1 }
function clock() { return sprintf("%02d:%02d:%02d", n / 3600 % 24, n / 60 % 60, n % 60) }
function info(text) { put(sprintf("%d: node%d:%d:%d [%d] NCCL INFO %s", rank, rank / 8, 4000 + rank, 9000 + n % 99, rank % 8, text)) }
function error(text) { put(sprintf("%d: [rank%d]:[E402 %s.%09d ProcessGroup.cpp:%d] %s", rank, rank, clock(), n, n % 2000, text)) }

function training() {
    put(sprintf("2031-04-02 %s,%03d [rank%d] INFO trainer: step %d | loss %.4f | lr %.2e | %d tokens/s", clock(), n % 1000, rank, n, rand() * 9, rand() / 1000, rand() * 90000))
    put(sprintf("Epoch %d: %d%%|#####     | %d/5000 [01:%02d<03:10, %.2fit/s]", n / 5000, n % 100, n % 5000, n % 60, rand() * 20))
    put(sprintf("INFO 04-02 %s [loader.py:%d] Reading shard /data/train/part-%05d.parquet with %d workers", clock(), n % 700, n % 99999, n % 16))
    if (n % 3 == 0)
        put(sprintf("{\"level\": \"info\", \"msg\": \"request served\", \"latency_ms\": %d, \"device\": \"cuda:%d\"}", rand() * 900, rank % 8))
}

function start(    i) {
    info("cudaDriverVersion 13000")
    info("NCCL_SOCKET_IFNAME was taken from the environment: eth0")
    info("NET/Plugin: could not find a plugin, so the built-in one is used")
    info("transport/net_ib.cc:852 -> 3")
    info(sprintf("ncclCommInitRankConfig comm 0x%x rank %d nranks 1024 cudaDev %d busId %x - Init START", n * 4099, rank, rank % 8, n % 65536))
    for (i = 0; i < 12; i++)
        info(sprintf("Channel %02d/0 : %d[%d] -> %d[%d] [send] via NET/Socket/0", i, rank, rank % 8, (rank + 1) % 1024, (rank + 1) % 8))
}

function failure(    i, work) {
    work = sprintf("WorkNCCL(SeqNum=%d, OpType=ALLREDUCE, NumelIn=%d, NumelOut=%d, Timeout(ms)=600000)", 9, n, n)
    error(sprintf("[Rank %d] Watchdog caught collective operation timeout: %s ran for %d milliseconds", rank, work, 600000 + n % 99))
    error(sprintf("[PG ID 0 PG GUID 0(default_pg) Rank %d] the watchdog saw a failure; last enqueued work: 9, last completed work: 8", rank))
    error("No stack trace was found for the failed collective, as the recorder is switched off. Give its buffer a size to have one.")
    error(sprintf("[Rank %d] Some NCCL operations have failed, and later work on the GPU might run on incomplete data.", rank))
    put(rank ": terminate called after throwing an instance of 'c10::DistBackendError'")
    put(sprintf("%d:   what():  [PG ID 0 Rank %d] the watchdog thread ended with: NCCL error: remote process exited or there was a network error", rank, rank))
    for (i = 0; i < 7; i++)
        put(sprintf("%d: frame #%d: c10::Error::Error(c10::SourceLocation, std::string) + 0x%x (0x7f%08x in /venv/lib/python3.12/site-packages/torch/lib/libc10.so)", rank, i, i * 157, n * 8191 % 2000000000))
}

function id() { return sprintf("%08x%08x", rand() * 2000000000, rand() * 2000000000) }

function json(    text) {
    text = n % 4 ? sprintf("step %d | loss %.4f | lr %.2e", n, rand() * 9, rand() / 1000) : sprintf("Reading shard part-%05d.parquet", n % 99999)
    put(sprintf("{\"time\":\"2031-04-02T%s.%06dZ\",\"level\":\"info\",\"logger\":\"trainer\",\"host\":\"node%d\",\"rank\":%d,\"trace_id\":\"%s\",\"message\":\"%s\\n\"}", clock(), n % 999983, rank / 8, rank, id(), text))
}

function server(    lead, request) {
    lead = sprintf("(APIServer pid=%d) INFO 04-02 %s", 71, clock())
    request = "cmpl-" id() id()
    put(sprintf("%s [logger.py:42] Received request %s: params: temperature=%.1f, top_p=1.0, max_tokens=%d, stop=[], adapter: None.", lead, request, rand(), rand() * 4000))
    put(sprintf("%s [engine.py:270] Added request %s.", lead, request))
    put(sprintf("(APIServer pid=71) INFO:     192.0.2.%d:%d - \"POST /v1/completions HTTP/1.1\" 200 OK", n % 250, 30000 + n % 30000))
    if (n % 10 == 0)
        put(sprintf("%s [loggers.py:123] Avg throughput: %.1f tokens/s, Running: %d reqs, GPU KV cache usage: %.1f%%", lead, rand() * 9000, n % 64, rand() * 100))
}

BEGIN {
    srand(1)
    for (n = 1; total < bytes; n++) {
        rank = only == "" ? n % 1024 : only
        if (shape == "training") training()
        else if (shape == "start") start()
        else if (shape == "json") json()
        else if (shape == "server") server()
        else failure()
    }
}
