BUILD ?= build
OPT ?= -O2
WORLD ?= world.db
PREFIX ?= /usr/local
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
PACKAGES := libuv sqlite3 libcjson libedit zlib libutf8proc libsodium libmicrohttpd

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wformat=2 -Werror
# Contraction is off so that a seed gives the same trace on every processor.
LANGUAGE := -std=c17 -D_DEFAULT_SOURCE -D_DARWIN_C_SOURCE -D_XOPEN_SOURCE=700 \
	-ffp-contract=off -fno-math-errno
ifdef SANITIZE
SANITIZER := -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer
endif
INCLUDES = -I. $(PACKAGE_CFLAGS)
LIBS = $(PACKAGE_LIBS) -lm -ldl -pthread
COMPILE = $(CC) $(LANGUAGE) $(INCLUDES) $(WARNINGS) $(OPT) -g $(SANITIZER) $(CFLAGS)

ROOMS := $(wildcard ai db server scripts)
NOT_OURS := -name node_modules -prune -o
SOURCES := $(sort $(shell find $(ROOMS) $(NOT_OURS) -name '*.c' -print))
SUPPORT := $(wildcard tests/support/*.c)
TESTS := $(sort $(shell find tests -name 'test_*.c'))
C_FILES := $(sort $(shell find $(ROOMS) tests $(NOT_OURS) -name '*.[ch]' -print))
LIBRARY_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out server/main.c,$(SOURCES)))
LIBRARY_OBJECTS += $(BUILD)/obj/schema_files.o $(BUILD)/obj/web_files.o
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(SUPPORT))
# `make test ONLY=tests/db` runs the programs whose path starts so.
CHOSEN := $(or $(addsuffix %,$(ONLY)),%)
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(filter $(CHOSEN),$(TESTS)))
BENCH_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(filter $(ONLY)%,$(wildcard tests/bench/bench_*.c)))
# `make fuzz ONLY=console` runs the targets whose name starts so.
FUZZ_TARGETS := $(patsubst tests/fuzz/fuzz_%.c,%,$(wildcard tests/fuzz/fuzz_*.c))
FUZZ_SECONDS ?= 600
TEST_PROGRAMS += $(addprefix $(BUILD)/,$(filter $(CHOSEN),$(FUZZ_TARGETS:%=tests/fuzz/replay_%)))
TIDY_STAMPS := $(patsubst %,$(BUILD)/tidy/%.ok,$(filter $(CHOSEN),$(filter %.c,$(C_FILES))))

# The goals that people type use every core, unless -j says otherwise.
IN_PARALLEL = $(MAKE) --no-print-directory $(if $(filter -j%,$(MAKEFLAGS)),,-j$(JOBS))

.PHONY: all install uninstall deb web-tools browser run races fuzz
.PHONY: test test-programs sanitize bench lint tidy format reference clean
.SECONDARY:
.DELETE_ON_ERROR:
all: $(BUILD)/npcsim $(BUILD)/npcsim-scripts.so

# Make brings this file up to date before anything else, so libraries are installed first.
ifneq ($(filter-out clean uninstall,$(or $(MAKECMDGOALS),all)),)
include $(BUILD)/packages.mk
endif
$(BUILD)/packages.mk: Makefile .ci/install
	@.ci/install $(firstword $(CC)) pkg-config $(PACKAGES) cmocka
	@mkdir -p $(@D)
	@{ echo "PACKAGE_CFLAGS := $$(pkg-config --cflags $(PACKAGES) cmocka)"; \
	   echo "PACKAGE_LIBS := $$(pkg-config --libs $(PACKAGES))"; \
	   echo "TEST_LIBS := $$(pkg-config --libs cmocka)"; } > $@

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	@$(COMPILE) -MMD -MP -c $< -o $@

# The folders are prerequisites too, so that removing a file is noticed.
$(BUILD)/obj/schema_files.o: $(shell find schema) db/embed.sh db/embedded.h
	@mkdir -p $(@D)
	@sh db/embed.sh schema_files schema $(sort $(filter %.sql,$^)) | $(COMPILE) -x c -c - -o $@

$(BUILD)/obj/web_files.o: server/web/page $(wildcard server/web/page/*) db/embed.sh db/embedded.h
	@mkdir -p $(@D)
	@sh db/embed.sh web_files $< $(sort $(filter $</%,$^)) | $(COMPILE) -x c -c - -o $@

$(BUILD)/libnpcsim.a: $(LIBRARY_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/libsupport.a: $(SUPPORT_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/npcsim: $(BUILD)/obj/server/main.o $(BUILD)/libnpcsim.a
	@$(CC) $(SANITIZER) $(LDFLAGS) $^ $(LIBS) -o $@

# The binary has a copy of these scripts; a running server takes newer ones from this file, which
# is renamed into place so that it is never seen half written.
$(BUILD)/npcsim-scripts.so: $(wildcard scripts/*.[ch]) ai/script/npcsim_script.h
	@mkdir -p $(@D)
	@$(COMPILE) -shared -fPIC -fvisibility=hidden $(LDFLAGS) $(filter %.c,$^) -lm -o $@.new
	@mv $@.new $@

install:
	@+$(IN_PARALLEL) -s all
	@server/package/files.sh install '$(DESTDIR)' '$(PREFIX)' '$(BUILD)'

uninstall:
	@server/package/files.sh uninstall '$(DESTDIR)' '$(PREFIX)'

deb:
	@.ci/install dpkg-shlibdeps
	@+$(IN_PARALLEL) -s all
	@server/package/deb.sh '$(BUILD)'

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(BUILD)/libsupport.a $(BUILD)/libnpcsim.a
	@mkdir -p $(@D)
	@$(CC) $(SANITIZER) $(LDFLAGS) $^ $(LIBS) $(TEST_LIBS) -o $@

FUZZ_PARTS = $(BUILD)/obj/tests/fuzz/fuzz_%.o $(BUILD)/libsupport.a $(BUILD)/libnpcsim.a
$(BUILD)/tests/fuzz/replay_%: $(BUILD)/obj/tests/fuzz/replay.o $(FUZZ_PARTS)
	@mkdir -p $(@D)
	@$(CC) $(SANITIZER) $(LDFLAGS) $^ $(LIBS) $(TEST_LIBS) -o $@

$(BUILD)/fuzz_%: $(FUZZ_PARTS)
	@$(CC) $(SANITIZER) -fsanitize=fuzzer $(LDFLAGS) $^ $(LIBS) -o $@

# SERVE passes options, such as SERVE='--listen 127.0.0.1:4000'.
run:
	@test -x $(BUILD)/npcsim || echo "Building $(BUILD)/npcsim..."
	@+$(IN_PARALLEL) -s all
	@test -e '$(WORLD)' || $(BUILD)/npcsim init '$(WORLD)' --demo
	@$(BUILD)/npcsim serve '$(WORLD)' --console --http auto $(SERVE)

WEB_TOOLS := server/web/node_modules
web-tools: $(WEB_TOOLS)/.package-lock.json
$(WEB_TOOLS)/.package-lock.json: server/web/package-lock.json
	@.ci/install node npm
	@cd server/web && npm ci --ignore-scripts --loglevel=error

# CHROMIUM names a browser that is not on PATH as `chromium`.
browser: web-tools
	@test -n "$$CHROMIUM" || .ci/install chromium

test-programs: all $(TEST_PROGRAMS) $(if $(findstring /server/web/,$(TEST_PROGRAMS)),browser)

test:
	@+$(IN_PARALLEL) -s test-programs
	@NPCSIM=$(abspath $(BUILD))/npcsim JOBS=$(JOBS) .ci/run-tests $(TEST_PROGRAMS)

sanitize:
	@+$(MAKE) --no-print-directory test BUILD=$(BUILD)/sanitize OPT=-O1 SANITIZE=address,undefined

# Each program prints its figures, and fails if one misses its target.
bench:
	@.ci/install valgrind ps
	@+$(IN_PARALLEL) -s all $(BENCH_PROGRAMS) $(if $(findstring viewer,$(BENCH_PROGRAMS)),browser)
	@status=0; for program in $(BENCH_PROGRAMS); do \
		NPCSIM=$(abspath $(BUILD))/npcsim $$program || status=1; done; exit $$status

# The tests in which maps tick on several threads, and content loads beside the loop.
races:
	@+$(MAKE) --no-print-directory test BUILD=$(BUILD)/races OPT=-O1 SANITIZE=thread \
		ONLY='tests/server/cli/test_run tests/server/net/test_live_database \
		tests/ai/world/test_random_worlds'

fuzz: FUZZ_CHOSEN = $(filter $(CHOSEN),$(FUZZ_TARGETS))
fuzz:
	@.ci/install clang clang-runtime
	@+$(IN_PARALLEL) -s BUILD=$(BUILD)/fuzz CC=clang OPT=-O1 SANITIZE=address,undefined \
		CFLAGS=-fsanitize=fuzzer-no-link $(FUZZ_CHOSEN:%=$(BUILD)/fuzz/fuzz_%)
	@printf '%s\n' $(FUZZ_CHOSEN) | xargs -n 1 -P $(JOBS) tests/fuzz/run $(BUILD)/fuzz $(FUZZ_SECONDS)

# A stamp stands for a clean file, until the file, one of its headers or the checks change.
$(BUILD)/tidy/%.ok: % .clang-tidy
	@mkdir -p $(@D)
	@$(CC) $(LANGUAGE) $(INCLUDES) -MM -MP -MT $@ -MF $(@:.ok=.d) $<
	@clang-tidy --quiet $< -- $(LANGUAGE) $(INCLUDES) -fno-caret-diagnostics
	@touch $@

tidy: $(TIDY_STAMPS)

lint: web-tools
	@.ci/install clang-format clang-tidy shellcheck
	@clang-format --dry-run -Werror $(C_FILES)
	@shellcheck $$(grep -rlE --exclude-dir=node_modules '^#! ?/bin/sh' .ci $(ROOMS) tests)
	@$(WEB_TOOLS)/.bin/tsc -p server/web
	@$(WEB_TOOLS)/.bin/eslint -c server/web/eslint.config.js server/web/page tests
	@.ci/check-includes $(C_FILES)
	@+$(IN_PARALLEL) -s -k tidy
	@echo "lint: clean"

format:
	@clang-format -i $(C_FILES)

# docs/smartai.md, from the catalogue.
reference: $(BUILD)/tests/ai/smart/test_catalogue
	@NPCSIM_WRITE_REFERENCE=1 $< >/dev/null

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD)/obj $(BUILD)/tidy -name '*.d' 2>/dev/null)
