#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What is installed with the programs is found from where they are, so that they run from the build
 * folder and from any prefix with no variable set. */

/* The file @name of share/redouble, or of the build folder's data. It may not exist. */
char *rd_data_path (const char *name);

/* The folder with the compiled GSettings schema. In a system prefix it holds everyone's. */
char *rd_schema_folder (void);

/* Sets the locale and binds our translations. Call it first in main(). */
void rd_locale_init (void);

G_END_DECLS
