# gpuenum. `make help` lists the targets. Plain `make` needs only a C compiler.

VERSION := $(shell sed -n 's/^.define GPUENUM_VERSION "\(.*\)"/\1/p' runtime/gpuenum.h)

ifeq ($(findstring -apple-,$(shell $(CC) -dumpmachine 2>/dev/null)),)
SHARED       := libgpuenum.so
SONAME       := libgpuenum.so.1
SHARED_FLAGS := -shared -Wl,-soname,$(SONAME) -Wl,-Bsymbolic-functions
else
SHARED       := libgpuenum.dylib
SONAME       := libgpuenum.1.dylib
SHARED_FLAGS := -dynamiclib -install_name @rpath/$(SONAME)
endif

# The command loads libarchive when an input needs it. Before glibc 2.34, that takes a library.
LOADER := $(if $(findstring linux,$(shell $(CC) -dumpmachine 2>/dev/null)),-ldl)

BUILD     ?= build
GENERATED ?= generated
CFLAGS    ?= -O2
WARNINGS  ?= -Wall -Wextra

# One short line for each file; V=1 shows the commands, and make -s neither.
ifeq ($(V),1)
step =
else ifneq ($(findstring s,$(filter-out --%,$(firstword -$(MAKEFLAGS)))),)
step = @
else
step = @printf '  %-4s %s\n' $1 $@;
endif

.DELETE_ON_ERROR:
.SUFFIXES:
.PHONY: all gen setup fetch generate drift update history clean help

all: $(BUILD)/libgpuenum.a $(BUILD)/$(SHARED) $(BUILD)/gpuenum ## the libraries and the gpuenum command

help: ## this list
	@sed -n 's/^\([a-z-]*\):.*## \(.*\)/\1|\2/p' $(MAKEFILE_LIST) | awk -F '|' '{ printf "  make %-15s %s\n", $$1, $$2 }'

clean: ## remove what was built, but not the fetched headers
	rm -rf $(BUILD)

# `make -j setup generate test` has to mean one after the other: each changes what the next reads.
ifneq ($(and $(filter setup generate clean,$(MAKECMDGOALS)),$(word 2,$(MAKECMDGOALS))),)
.NOTPARALLEL:
endif

# So the long goals leave their work to another make, which uses every core unless -j says otherwise.
MAKE_ON_ALL_CORES = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(shell nproc))

# The library and the gpuenum command.

LIBRARY_SOURCES := $(filter-out runtime/shared.c,$(wildcard runtime/*.c)) $(wildcard $(GENERATED)/*.c)
STATIC_OBJECTS  := $(patsubst %.c,$(BUILD)/static/%.o,$(notdir $(LIBRARY_SOURCES)))
SHARED_OBJECTS  := $(patsubst %.c,$(BUILD)/shared/%.o,$(notdir $(LIBRARY_SOURCES)) shared.c)
CLI_OBJECTS     := $(patsubst %.c,$(BUILD)/%.o,$(wildcard cli/*.c cli/*/*.c cli/*/*/*.c))
# The part of the command that writes a vendored copy, which the generator has too.
VENDOR_OBJECTS  := $(patsubst %.c,$(BUILD)/%.o,$(wildcard cli/vendor/*.c) \
	$(addprefix cli/common/,bytes.c failure.c posix.c printable.c windows.c))

# A section for each table lets the linker drop those that a program does not use. Without jump
# tables, clang does not turn the list of types into an array of pointers.
RUNTIME_FLAGS = -std=c99 -Iruntime -I$(GENERATED) -Igenerated $(WARNINGS) $(CPPFLAGS) $(CFLAGS)
COMPILE_LIBRARY = $(CC) -fPIC -fvisibility=hidden -ffunction-sections -fdata-sections \
	-fno-jump-tables $(RUNTIME_FLAGS) -MMD -MP -c -o $@ $<

vpath %.c runtime $(GENERATED)

$(BUILD)/static/%.o: %.c
	@mkdir -p $(@D)
	$(call step,CC) $(COMPILE_LIBRARY)

$(BUILD)/shared/%.o: %.c
	@mkdir -p $(@D)
	$(call step,CC) $(COMPILE_LIBRARY) -DGPUENUM_BUILD_SHARED_

# What is built here has the vendors' comments, once `make generate` has collected them. The copies in
# $(BUILD)/shipped, which are for `make install`, differ only in lacking them.
$(BUILD)/static/docs.o $(BUILD)/shared/docs.o: RUNTIME_FLAGS += -DGPUENUM_VENDOR_DOCS
$(BUILD)/static/docs.o $(BUILD)/shared/docs.o: $(wildcard $(GENERATED)/*_docs.def)
$(BUILD)/shipped/shared.o: RUNTIME_FLAGS += -DGPUENUM_BUILD_SHARED_

$(BUILD)/shipped/static.o $(BUILD)/shipped/shared.o: runtime/docs.c
	@mkdir -p $(@D)
	$(call step,CC) $(COMPILE_LIBRARY)

$(BUILD)/libgpuenum.a: $(STATIC_OBJECTS)
$(BUILD)/shipped/libgpuenum.a: $(STATIC_OBJECTS:%/static/docs.o=%/shipped/static.o)
$(BUILD)/libgpuenum.a $(BUILD)/shipped/libgpuenum.a:
	@rm -f $@
	$(call step,AR) $(AR) rcs $@ $^

$(BUILD)/$(SHARED): $(SHARED_OBJECTS)
$(BUILD)/shipped/$(SHARED): $(SHARED_OBJECTS:%/shared/docs.o=%/shipped/shared.o)
$(BUILD)/$(SHARED) $(BUILD)/shipped/$(SHARED):
	$(call step,LINK) $(CC) $(CFLAGS) $(LDFLAGS) $(SHARED_FLAGS) -o $(@D)/$(SONAME) $^
	@ln -sf $(SONAME) $@

$(BUILD)/cli/%.o: cli/%.c
	@mkdir -p $(@D)
	$(call step,CC) $(CC) -Icli $(RUNTIME_FLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/gpuenum $(BUILD)/shipped/gpuenum: %/gpuenum: $(CLI_OBJECTS) %/libgpuenum.a
	$(call step,LINK) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LOADER)

# The generator. These variables are worked out only when it is built, after any `make setup`.

LLVM      ?= $(shell gen/find-llvm.sh)
GEN_FLAGS  = -std=c11 -D_GNU_SOURCE -DVERSION='"$(VERSION)"' -iquote gen -iquote runtime -iquote cli \
	-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_70 -DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_70 \
	-DLLVM_FOLDER='"$(abspath $(LLVM))"' -isystem $(LLVM)/include \
	$(patsubst -I%,-isystem %,$(shell pkg-config --cflags glib-2.0 jansson))
GEN_LIBS   = -pthread -ldl $(shell pkg-config --libs glib-2.0 jansson)
GEN_OBJECTS := $(patsubst %.c,$(BUILD)/%.o,$(wildcard gen/*.c gen/*/*.c)) $(VENDOR_OBJECTS)

gen: $(BUILD)/gpuenum-gen ## the generator; LLVM=DIR chooses a libclang

$(BUILD)/gen/%.o: gen/%.c | $(BUILD)/gpuenum-data
	@mkdir -p $(@D)
	$(call step,CC) $(CC) $(GEN_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/gpuenum-gen: $(GEN_OBJECTS)
	$(call step,LINK) $(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(GEN_LIBS)

$(BUILD)/gpuenum-data:
	@test -f '$(LLVM)/include/clang-c/Index.h' && pkg-config --exists 'glib-2.0 >= 2.70' jansson || \
		{ echo "The generator needs libclang, GLib 2.70 or later, and Jansson: run 'make setup'." >&2; exit 2; }
	@mkdir -p $(@D)
	@ln -sfn "$$(realpath --relative-to=$(@D) gen)" $@

# From the pinned headers to generated/.

PINNED = GEN=$(BUILD)/gpuenum-gen GENERATED=$(GENERATED) gen/sdk/pinned.sh

setup: ## install the Debian packages that are missing for the other goals given
	@gen/setup.sh $(MAKECMDGOALS)

fetch: ## fill the cache with the pinned headers; HEAVY=yes allows whole wheels
	@gen/sdk/fetch.sh

generate: ## regenerate generated/ from the pinned headers, and build
	+@$(MAKE_ON_ALL_CORES) gen fetch
	@$(PINNED) generate
	@$(RECORD_EXPORTS)
	+@$(MAKE_ON_ALL_CORES) --silent all

drift: gen fetch ## fail if generated/ differs from what the pinned headers give
	@$(PINNED) check --strict --mend 'make generate'

update: gen ## pin the newest SDK releases, regenerate, and report what changed
	@GEN=$(BUILD)/gpuenum-gen GENERATED=$(GENERATED) gen/sdk/update.sh
	@$(RECORD_EXPORTS)

history: gen ## rebuild generated/ by replaying every release in the lock file
	@GEN=$(BUILD)/gpuenum-gen GENERATED=$(GENERATED) gen/sdk/history.sh
	@$(RECORD_EXPORTS)

-include packaging/packaging.mk packaging/site.mk tests/tests.mk
-include $(wildcard $(BUILD)/*/*.d $(BUILD)/*/*/*.d $(BUILD)/*/*/*/*.d $(BUILD)/wasm/*/*/*/*.d)
