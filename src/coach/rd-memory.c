#include "coach/rd-memory.h"

#include <string.h>
#include <sys/mman.h>

#define HUGE_PAGE_SIZE (2 << 20)

gpointer
rd_table_alloc0 (gsize size)
{
  gsize n_pages = (size + HUGE_PAGE_SIZE - 1) / HUGE_PAGE_SIZE;
  gpointer table = g_aligned_alloc (n_pages, HUGE_PAGE_SIZE, HUGE_PAGE_SIZE);

#ifdef MADV_HUGEPAGE
  /* With small pages, most reads would first have to look their page up. */
  madvise (table, n_pages * HUGE_PAGE_SIZE, MADV_HUGEPAGE);
#endif

  return memset (table, 0, size);
}
