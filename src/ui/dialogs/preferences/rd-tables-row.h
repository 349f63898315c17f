#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Shows the space that the tables of perfect play take, and clears it. */
#define RD_TYPE_TABLES_ROW (rd_tables_row_get_type ())
G_DECLARE_FINAL_TYPE (RdTablesRow, rd_tables_row, RD, TABLES_ROW, AdwActionRow)

G_END_DECLS
