#pragma once

#include "core/rd-game.h"
#include "core/rd-training.h"

G_BEGIN_DECLS

/* Our own format, for one game or a whole export: see docs/formats.md. rd_contents_read() reads it. */
#define RD_EXPORT_SUFFIX ".redouble"
#define RD_GAME_FILE_FORMAT "redouble"
/* The highest. A file is written in the lowest version that holds it, so that older releases read it. */
#define RD_GAME_FILE_VERSION 2

/* Gathers games and game-less entries, which will be imported in the same order. */
typedef struct _RdGameFile RdGameFile;

RdGameFile *rd_game_file_new (void);
void rd_game_file_free (RdGameFile *self);

void rd_game_file_add_game (RdGameFile *self, RdGame *game);
void rd_game_file_add_entry (RdGameFile *self, const RdEntry *entry);
void rd_game_file_take_training (RdGameFile *self, RdTraining *training);
/* Adds its games and entries. */
void rd_game_file_add_all (RdGameFile *self, const RdGameFile *other);
/* The whole file, with a NUL after its end. Frees @self. */
GBytes *rd_game_file_free_to_bytes (RdGameFile *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (RdGameFile, rd_game_file_free)

G_END_DECLS
