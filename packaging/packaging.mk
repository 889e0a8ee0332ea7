# Vendoring, installing, the tarball and the wheel. Included by the Makefile; docs/adopting.md has the options.

.PHONY: vendor install uninstall dist wheel exports

PREFIX ?= /usr/local
LIBDIR  = $(call path,PREFIX)/lib

# A variable's value. Make would read a$b as a and the variable b, so it expands only one that has
# $(NAME), ${NAME} or $$.
REFERENCES := $$( $${ $$$$
path = $(if $(strip $(foreach start,$(REFERENCES),$(findstring $(start),$(value $1)))),$($1),$(value $1))

# NAME='value' for the shell. Names such as DEST and TYPES are common in the environment, so
# `given` takes a value only from make's command line.
passed = $(foreach name,$1,$(name)=$(call quoted,$(call path,$(name))))
given  = $(if $(findstring command,$(origin $1)),$(call path,$1))

# usage: $(call quoted,TEXT)   $(call option,--NAME,VALUE)   $(call flag,VARIABLE,yes|no,--NAME)
quoted = '$(subst ','\'',$1)'
option = $(if $2,$1 $(call quoted,$2))
flag   = $(if $(filter-out yes no,$(call given,$1)),$(error $1=$(call given,$1): the value must be yes or no))\
	$(if $(filter $2,$(call given,$1)),$3)
# A shell other than bash leaves the ~ in DEST=~/dir.
from_home = $(if $(filter ~/%,$(firstword $1)),$(subst @~/,$(HOME)/,@$1),$1)

# The command with only --vendor in it, which builds in a second and whatever GENERATED holds.
$(BUILD)/vendor/gpuenum: packaging/vendor_only.c $(VENDOR_OBJECTS)
	@mkdir -p $(@D)
	$(call step,LINK) $(CC) -Icli $(RUNTIME_FLAGS) $(LDFLAGS) -o $@ $^ $(LOADER)

vendor: $(BUILD)/vendor/gpuenum ## run gpuenum --vendor DEST; APIS, TYPES and NOTES choose what the copy holds
	$(foreach name,API TYPE NOTE DOC SNAPSHOT,$(if $(findstring command,$(origin $(name))),\
		$(error vendor: there is no option $(name); did you mean $(name)S?)))
	$(if $(call given,DEST),,$(error vendor: name a folder: make vendor DEST=dir [APIS="opencl hip"]))
	@$< --vendor $(call quoted,$(call from_home,$(call given,DEST))) $(call quoted,$(call given,APIS)) \
		$(call option,--types,$(call given,TYPES)) $(call option,--namespace,$(call given,NAMESPACE)) \
		$(call flag,NOTES,no,--no-notes) $(call flag,DOCS,yes,--docs) $(call flag,SNAPSHOTS,no,--no-snapshots) \
		$(if $(filter-out generated $(CURDIR)/generated,$(GENERATED)),--tables $(call quoted,$(call path,GENERATED)))

# An install may be passed on, so it has the vendors' comments only with DOCS=yes.
SHIPPED   = $(BUILD)$(if $(strip $(call flag,DOCS,yes,docs)),,/shipped)
INSTALLER = $(call passed,PREFIX LIBDIR DESTDIR BUILD SHIPPED GENERATED VERSION SHARED SONAME) packaging/install.sh

# The generator is optional here. One that is out of date and cannot be rebuilt is not installed.
install: all $(addprefix $(SHIPPED)/,libgpuenum.a $(SHARED) gpuenum) $(filter gen,$(MAKECMDGOALS)) ## install under PREFIX (/usr/local), staged in DESTDIR if given
	@$(MAKE) gen >/dev/null 2>&1 || rm -f $(BUILD)/gpuenum-gen
	@$(INSTALLER) install

uninstall: ## remove what `make install` wrote
	@$(INSTALLER) uninstall

dist: ## write gpuenum-VERSION.tar.gz
	@packaging/dist.sh $(VERSION)

wheel: ## write a wheel for Linux with glibc 2.17 or later into build/wheel/
	@packaging/wheel/wheel.sh $(BUILD)

# The goals that rewrite generated/ end with this too.
RECORD_EXPORTS = packaging/exports.sh

exports: ## add new tables to the list of names that must stay exported
	@$(RECORD_EXPORTS)
