# Vendoring, installing, the tarball and the wheel. Included by the Makefile; docs/adopting.md has the options.

.PHONY: vendor install uninstall dist wheel exports

PREFIX ?= /usr/local
LIBDIR  = $(call path,PREFIX)/lib

# A variable's value. Make would read a$b as a and the variable b, so it expands only one that has
# $(NAME), ${NAME} or $$.
REFERENCES := $$( $${ $$$$
path = $(if $(strip $(foreach start,$(REFERENCES),$(findstring $(start),$(value $1)))),$($1),$(value $1))

# NAME='value' for the shell. Names such as DEST and TYPES are common in the environment, so
# `typed` takes a value only from make's command line.
assign = $1='$(subst ','\'',$2)'
passed = $(foreach name,$1,$(call assign,$(name),$(call path,$(name))))
typed  = $(foreach name,$1,$(call assign,$(name),$(if $(findstring command,$(origin $(name))),$(call path,$(name)))))

vendor: ## write gpuenum.h and gpuenum.c into DEST; APIS, TYPES and NOTES choose what they hold
	$(foreach name,API TYPE NOTE DOC SNAPSHOT,$(if $(findstring command,$(origin $(name))),\
		$(error vendor: there is no option $(name); did you mean $(name)S?)))
	@$(call typed,DEST APIS TYPES NOTES DOCS NAMESPACE SNAPSHOTS) $(call passed,GENERATED VERSION CC) \
		packaging/vendor/vendor.sh

INSTALLER = $(call passed,PREFIX LIBDIR DESTDIR BUILD GENERATED VERSION SHARED SONAME) packaging/install.sh

# The generator is optional here. One that is out of date and cannot be rebuilt is not installed.
install: all $(filter gen,$(MAKECMDGOALS)) ## install under PREFIX (/usr/local), staged in DESTDIR if given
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
