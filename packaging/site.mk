# The web page, whose command never has the vendors' comments. Included by the Makefile.

WASM_CC      ?= clang --target=wasm32-wasi
WASM_OBJECTS := $(patsubst %.c,$(BUILD)/wasm/%.o,$(notdir $(LIBRARY_SOURCES)) $(filter-out cli/vendor/%,$(wildcard cli/*.c cli/*/*.c cli/*/*/*.c)))
SITE_FILES   := $(patsubst packaging/%,$(BUILD)/%,$(wildcard $(addprefix packaging/site/*.,html css js svg)))

.PHONY: site site-files
site: ## write the web page into build/site/; needs clang, lld and wasi-libc
	+@$(MAKE_ON_ALL_CORES) site-files

site-files: $(SITE_FILES) $(BUILD)/site/LICENSE.txt $(BUILD)/site/gpuenum.wasm
	@echo "site: to see it, run: python3 -m http.server -b 127.0.0.1 -d $(BUILD)/site"

$(BUILD)/wasm/%.o: %.c | $(BUILD)/wasm/probe
	@mkdir -p $(@D)
	$(call step,WASM) $(WASM_CC) -std=c99 -O2 -DGPUENUM_WITHOUT_DOCS_ -Icli -Iruntime -I$(GENERATED) \
		-Igenerated $(WARNINGS) -MMD -MP -c -o $@ $<

$(BUILD)/wasm/probe:
	@mkdir -p $(@D)
	@echo 'int main(void) { return 0; }' | $(WASM_CC) -xc -o $@ - || \
		{ echo "The web page needs clang, lld and wasi-libc: run 'make setup site'." >&2; exit 2; }

# The linker's own stack is only 64 KB, and unless it comes first, an overflow would write over the tables.
$(BUILD)/site/gpuenum.wasm: $(WASM_OBJECTS)
	@mkdir -p $(@D)
	$(call step,LINK) $(WASM_CC) -Wl,--strip-all,--stack-first,-z,stack-size=1048576 -o $@ $^

$(BUILD)/site/LICENSE.txt: LICENSE
	@mkdir -p $(@D)
	$(call step,COPY) cp $< $@

$(BUILD)/site/%: packaging/site/%
	@mkdir -p $(@D)
	$(call step,COPY) cp $< $@

-include $(wildcard $(WASM_OBJECTS:.o=.d))
