BUILD ?= build
OPT ?= -O2
PACKAGES := libuv sqlite3 libcjson libedit zlib libutf8proc

WARNINGS := -Wall -Wextra -Wconversion -Wshadow -Wstrict-prototypes -Wformat=2 -Werror
# Contraction is off so that a seed gives the same trace on every processor.
LANGUAGE := -std=c17 -D_DEFAULT_SOURCE -D_XOPEN_SOURCE=700 -ffp-contract=off -fno-math-errno
INCLUDES := -I. $(shell pkg-config --cflags $(PACKAGES) cmocka)
LIBS := $(shell pkg-config --libs $(PACKAGES)) -lm -pthread
ifdef SANITIZE
SANITIZER := -fsanitize=$(SANITIZE) -fno-sanitize-recover=all -fno-omit-frame-pointer
endif
COMPILE = $(CC) $(LANGUAGE) $(INCLUDES) $(WARNINGS) $(OPT) -g $(SANITIZER) $(CFLAGS)

SOURCES := $(sort $(shell find ai db server scripts -name '*.c' 2>/dev/null))
SUPPORT := $(wildcard tests/support/*.c)
TESTS := $(sort $(shell find tests -name 'test_*.c'))
LIBRARY_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(filter-out server/main.c,$(SOURCES)))
SUPPORT_OBJECTS := $(patsubst %.c,$(BUILD)/obj/%.o,$(SUPPORT))
TEST_PROGRAMS := $(patsubst %.c,$(BUILD)/%,$(TESTS))

.PHONY: all test format clean
.SECONDARY:
all: $(BUILD)/npcsim

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	@$(COMPILE) -MMD -MP -c $< -o $@

$(BUILD)/libnpcsim.a: $(LIBRARY_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/libsupport.a: $(SUPPORT_OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/npcsim: $(BUILD)/obj/server/main.o $(BUILD)/libnpcsim.a
	@$(CC) $(SANITIZER) $(LDFLAGS) $^ $(LIBS) -o $@

$(BUILD)/tests/%: $(BUILD)/obj/tests/%.o $(BUILD)/libsupport.a $(BUILD)/libnpcsim.a
	@mkdir -p $(@D)
	@$(CC) $(SANITIZER) $(LDFLAGS) $^ $(LIBS) $(shell pkg-config --libs cmocka) -o $@

test: all $(TEST_PROGRAMS)
	@set -e; for program in $(TEST_PROGRAMS); do NPCSIM=$(BUILD)/npcsim $$program; done

format:
	@git ls-files -co --exclude-standard '*.c' '*.h' | xargs clang-format -i

clean:
	rm -rf $(BUILD)

-include $(shell find $(BUILD)/obj -name '*.d' 2>/dev/null)
