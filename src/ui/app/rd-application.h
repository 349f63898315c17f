#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Reads the command line, and owns the library and the one window. */
#define RD_TYPE_APPLICATION (rd_application_get_type ())
G_DECLARE_FINAL_TYPE (RdApplication, rd_application, RD, APPLICATION, AdwApplication)

RdApplication *rd_application_new (void);

G_END_DECLS
