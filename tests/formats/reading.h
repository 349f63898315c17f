#pragma once

#include "formats/rd-formats.h"

/* @name is under tests/fixtures/formats. */
char *load_fixture (const char *name);

/* As a file named grid4, so that score tables can be read too. */
RdContents *read_bytes (const void *bytes, gsize length, GError **error);
/* Asserts that it can be read. */
RdContents *read_text (const char *text);

GBytes *export_contents (const RdContents *contents);

/* Reads any bytes, and asserts what must hold whatever they are: a refusal has a message that is safe to
 * show, and what is accepted survives an export unchanged. Returns whether they were accepted. */
gboolean check_any_input (const void *bytes, gsize length);
