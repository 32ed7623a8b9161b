#include "model/import/swoop-point-table.h"

#include "model/base/swoop-input.h"
#include "model/base/swoop-limits.h"
#include "model/base/swoop-number.h"
#include "model/import/swoop-spreadsheet.h"
#include "model/import/swoop-table-headings.h"
#include "model/import/swoop-table-names.h"

#include <glib/gi18n.h>

#define SEPARATORS "\t;,| "
#define MAX_TITLE_ROWS 100
#define MAX_TITLE_BYTES 100000

/* Times that begin later than this are read off a clock. */
#define LATEST_START 3600

/* Unix times from 1985 to 2128, in seconds. */
#define EARLIEST_DATE 5e8
#define LATEST_DATE 5e9

typedef struct
{
  SwoopImportJob *job;
  SwoopTableKind kind;
  SwoopRows body;
  int columns[SWOOP_N_COLUMNS]; /* -1 where there is none */
  guint width;
  GPtrArray *header; /* empty if there is none */
  guint header_line;
  double time_unit; /* in seconds */
  gboolean has_time_unit;
} Table;

static const char *
get_cell (const GPtrArray *cells, int column)
{
  return column >= 0 && (guint) column < cells->len ? g_ptr_array_index (cells, column) : "";
}

/* Up to the last cell that holds something. */
static guint
get_width (const GPtrArray *cells)
{
  guint width = cells->len;

  while (width > 0 && *get_cell (cells, (int) width - 1) == '\0')
    width--;
  return width;
}

/* Returns the index of a heading that repeats an earlier one, or -1. */
static int
read_headings (Table *table, const GPtrArray *cells)
{
  int repeated = -1;

  memset (table->columns, -1, sizeof table->columns);
  table->width = cells->len;
  for (int i = 0; i < (int) cells->len; i++)
    {
      SwoopColumn column = swoop_heading_parse (get_cell (cells, i)).column;

      if (column < SWOOP_N_COLUMNS && table->columns[column] < 0)
        table->columns[column] = i;
      else if (column <= SWOOP_COLUMN_TIME)
        repeated = i;
    }
  return repeated;
}

/* Returns the seconds in @unit, or fails. */
static double
read_time_unit (Table *table, const char *unit)
{
  double fps = table->job->scene->stage.fps, seconds = swoop_unit_get_seconds (unit, fps);

  if (seconds == 0)
    swoop_import_fail (table->job, SWOOP_ERROR_INVALID,
                       _ ("“%s” is not a known unit of time; use s, ms, µs, ns, min, h or frames"), unit);
  else if (swoop_unit_is_frames (unit))
    swoop_import_warn (table->job, _ ("frames were counted at %.0f a second"), fps);
  table->has_time_unit = TRUE;
  return seconds;
}

static void
accept_unit (Table *table, SwoopColumn column, const char *unit)
{
  if (swoop_unit_is_blank (unit))
    return;
  if (column == SWOOP_COLUMN_TIME)
    table->time_unit = read_time_unit (table, unit);
  else if (!swoop_unit_is_pixels (unit))
    swoop_import_fail (table->job, SWOOP_ERROR_INVALID,
                       _ ("the size of “%s” in pixels is not known; give x and y in pixels"), unit);
}

static void
accept_header (Table *table, int repeated)
{
  int *columns = table->columns;
  gboolean counts_frames = columns[SWOOP_COLUMN_TIME] < 0 && columns[SWOOP_COLUMN_FRAME] >= 0;

  table->header_line = table->body.line;
  table->job->line = table->body.line;
  if (repeated >= 0)
    swoop_import_fail (table->job, SWOOP_ERROR_INVALID,
                       _ ("“%s” means the same as an earlier column; remove or rename one of them"),
                       get_cell (table->header, repeated));
  if (columns[SWOOP_COLUMN_TIME] < 0)
    columns[SWOOP_COLUMN_TIME] =
        counts_frames ? columns[SWOOP_COLUMN_FRAME] : columns[SWOOP_COLUMN_SOME_TIME];
  columns[SWOOP_COLUMN_FRAME] = -1;
  columns[SWOOP_COLUMN_SOME_TIME] = -1;
  if (columns[SWOOP_COLUMN_PATH] >= 0)
    {
      columns[SWOOP_COLUMN_NAME] = -1;
      columns[SWOOP_COLUMN_ID] = -1;
    }
  for (SwoopColumn column = SWOOP_COLUMN_X; column <= SWOOP_COLUMN_TIME; column++)
    {
      SwoopHeading heading = swoop_heading_parse (get_cell (table->header, columns[column]));
      gboolean is_bare_frame = heading.column == SWOOP_COLUMN_FRAME && !strpbrk (heading.unit, "123456789");

      accept_unit (table, column, is_bare_frame ? "frames" : heading.unit);
    }
}

static void
warn_of_unused_columns (Table *table)
{
  table->job->line = table->header_line;
  for (int i = 0; i < (int) table->header->len; i++)
    {
      gboolean used = FALSE;

      for (SwoopColumn column = 0; column < SWOOP_N_COLUMNS; column++)
        used |= table->columns[column] == i;
      if (!used && *get_cell (table->header, i) != '\0')
        swoop_import_warn (table->job, _ ("skipped the column “%s”"), get_cell (table->header, i));
    }
}

/* The whole lines near the start, among which a header must be. */
static SwoopRows
get_head (const char *text, gsize length)
{
  const char *end = text + MIN (length, MAX_TITLE_BYTES);

  while (length > MAX_TITLE_BYTES && end > text && *end != '\n' && *end != '\r')
    end--;
  return (SwoopRows){ text, end };
}

/* The separator is whichever one makes some row a header. */
static gboolean
find_header (Table *table, SwoopRows start)
{
  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      table->body = start;
      table->body.separator = *separator;
      for (int i = 0; i < MAX_TITLE_ROWS && swoop_rows_next (&table->body, table->header); i++)
        {
          int repeated = read_headings (table, table->header);

          if (table->columns[SWOOP_COLUMN_X] >= 0 && table->columns[SWOOP_COLUMN_Y] >= 0)
            {
              accept_header (table, repeated);
              return TRUE;
            }
        }
    }
  g_ptr_array_set_size (table->header, 0);
  return FALSE;
}

static gboolean
is_number (const char *cell)
{
  double number;

  return swoop_cell_parse_number (cell, '.', "px", &number) ||
         swoop_cell_parse_number (cell, ',', "px", &number);
}

/* Without a header, only the columns that its kind must have say what they are. */
static gboolean
find_bare_rows (Table *table, SwoopRows start, GPtrArray *cells)
{
  int x = table->kind == SWOOP_TABLE_OF_POSITIONS ? 1 : 0;
  guint width = (guint) x + 2;

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      SwoopRows rows = start;

      rows.separator = *separator;
      table->body = rows;
      while (swoop_rows_next (&rows, cells) && rows.line < MAX_TITLE_ROWS &&
             (get_width (cells) == 0 || *get_cell (cells, 0) == '#'))
        ;
      if (get_width (cells) == width && is_number (get_cell (cells, x)) &&
          is_number (get_cell (cells, x + 1)))
        {
          memset (table->columns, -1, sizeof table->columns);
          table->columns[SWOOP_COLUMN_TIME] = x - 1;
          table->columns[SWOOP_COLUMN_X] = x;
          table->columns[SWOOP_COLUMN_Y] = x + 1;
          table->width = width;
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
can_parse (const char *cell, SwoopColumn column, char mark)
{
  if (column == SWOOP_COLUMN_TIME)
    return swoop_cell_parse_time (cell, mark, &(SwoopCellTime){ 0 });
  return swoop_cell_parse_number (cell, mark, "px", &(double){ 0 });
}

static gboolean
is_comment (const GPtrArray *cells)
{
  const char *first = get_cell (cells, 0);

  /* Not an error such as #N/A, nor a name such as #1 before a number. */
  return *first == '#' &&
         (get_width (cells) == 1 || !(g_ascii_isupper (first[1]) || is_number (get_cell (cells, 1))));
}

static gboolean
is_length_unit (const char *cell)
{
  return swoop_unit_is_length (cell) || swoop_unit_is_blank (cell);
}

/* Reads a row of units under the header, if there is one. */
static void
read_units (Table *table, GPtrArray *cells)
{
  SwoopRows rows = table->body;

  if (!swoop_rows_next (&rows, cells) || *get_cell (cells, 0) == '#' ||
      !is_length_unit (get_cell (cells, table->columns[SWOOP_COLUMN_X])) ||
      !is_length_unit (get_cell (cells, table->columns[SWOOP_COLUMN_Y])) ||
      can_parse (get_cell (cells, table->columns[SWOOP_COLUMN_TIME]), SWOOP_COLUMN_TIME, '.'))
    return;
  table->body = rows;
  table->job->line = rows.line;
  for (SwoopColumn column = SWOOP_COLUMN_X; column <= SWOOP_COLUMN_TIME; column++)
    accept_unit (table, column, get_cell (cells, table->columns[column]));
}

static gboolean
is_heading_of_x (const char *cell)
{
  return g_ascii_isalpha (*cell) && swoop_heading_parse (cell).column == SWOOP_COLUMN_X;
}

/* Empty rows, comments, the header again and a row of totals hold no point. */
static gboolean
next_point_row (Table *table, SwoopRows *rows, GPtrArray *cells)
{
  while (table->job->error == NULL && swoop_rows_next (rows, cells))
    {
      table->job->line = rows->line;
      if (rows->line > SWOOP_MAX_TABLE_LINES || rows->cells_read > SWOOP_MAX_TABLE_CELLS)
        swoop_import_fail (table->job, SWOOP_ERROR_LIMIT,
                           _ ("the table has more than the limit of %d lines or %d cells"),
                           SWOOP_MAX_TABLE_LINES, SWOOP_MAX_TABLE_CELLS);
      else if (g_ascii_strcasecmp (get_cell (cells, 0), "total") == 0 &&
               table->columns[SWOOP_COLUMN_PATH] != 0)
        swoop_import_warn (table->job, _ ("skipped a row of totals"));
      else if (get_width (cells) > 0 && !is_comment (cells) &&
               !is_heading_of_x (get_cell (cells, table->columns[SWOOP_COLUMN_X])))
        return TRUE;
    }
  return FALSE;
}

/* The first number that only one mark can explain settles it. Failing that, "1.234" is taken as a fraction
 * unless semicolons hint at decimal commas, and "1,234" only if they do. */
static char
find_decimal_mark (Table *table, GPtrArray *cells)
{
  SwoopRows rows = table->body;
  char usual = rows.separator == ';' ? ',' : '.';
  g_autofree char *doubtful = NULL;
  guint doubtful_line = 0;

  while (next_point_row (table, &rows, cells))
    for (SwoopColumn column = SWOOP_COLUMN_X; column <= SWOOP_COLUMN_TIME; column++)
      {
        const char *cell = get_cell (cells, table->columns[column]);
        gboolean by_point;

        if (strpbrk (cell, ".,") == NULL)
          continue;
        by_point = can_parse (cell, column, '.');
        if (by_point != can_parse (cell, column, ','))
          return by_point ? '.' : ',';
        if (by_point && doubtful == NULL && strchr (cell, usual) == NULL)
          {
            doubtful = g_strdup (cell);
            doubtful_line = rows.line;
          }
      }
  table->job->line = doubtful_line;
  if (doubtful != NULL)
    swoop_import_fail (table->job, SWOOP_ERROR_INVALID,
                       _ ("“%s” may be a fraction or a number of thousands; save the table without thousands "
                          "separators, or with four decimal places"),
                       doubtful);
  return usual;
}

static void
refuse_cell (Table *table, const char *cell, SwoopColumn column, char mark)
{
  static const char *const names[] = { "x", "y", "time" };

  if (*cell == '\0')
    swoop_import_fail (table->job, SWOOP_ERROR_INVALID, _ ("the %s is missing"), names[column]);
  else
    swoop_import_fail (table->job, SWOOP_ERROR_INVALID, _ ("the %s, “%s”, is not a number like 12%c5"),
                       names[column], cell, mark);
}

static double
read_coordinate (Table *table, const GPtrArray *cells, SwoopColumn column, char mark)
{
  const char *cell = get_cell (cells, table->columns[column]);
  double number = 0;

  if (!swoop_cell_parse_number (cell, mark, "px", &number))
    refuse_cell (table, cell, column, mark);
  return number;
}

/* In the table's unit, whatever the cell's own is. 1:30 is in minutes and seconds, unless that unit is hours.
 */
static double
read_time (Table *table, const GPtrArray *cells, char mark)
{
  const char *cell = get_cell (cells, table->columns[SWOOP_COLUMN_TIME]);
  double unit = table->time_unit;
  SwoopCellTime time;

  if (!swoop_cell_parse_time (cell, mark, &time))
    {
      refuse_cell (table, cell, SWOOP_COLUMN_TIME, mark);
      return 0;
    }
  if (*time.unit != '\0')
    unit = read_time_unit (table, time.unit);
  if (time.colons > 0)
    unit = time.colons == 1 && unit == 3600 ? 60 : 1;
  return time.number * (unit / table->time_unit);
}

/* Only one unit makes a date of a number as large as @time. */
static double
find_clock_unit (Table *table, double time)
{
  static const double units[] = { 1e-3, 1e-6, 1e-9 };

  for (guint i = 0; i < G_N_ELEMENTS (units); i++)
    if (time * units[i] >= EARLIEST_DATE && time * units[i] < LATEST_DATE)
      return units[i];
  table->job->line = table->header_line;
  swoop_import_fail (table->job, SWOOP_ERROR_INVALID,
                     _ ("the times are too large to be seconds; name their unit, as in “time (ms)”"));
  return 1;
}

/* Turns the times into seconds from the start. */
static void
settle_times (Table *table, GArray *points)
{
  double earliest = INFINITY;
  double latest_start = table->kind == SWOOP_TABLE_OF_PATHS ? LATEST_START : EARLIEST_DATE;
  gboolean is_clock;

  for (guint i = 0; i < points->len; i++)
    earliest = fmin (earliest, g_array_index (points, SwoopTablePoint, i).time);
  if (!table->has_time_unit && earliest >= LATEST_DATE)
    table->time_unit = find_clock_unit (table, earliest);
  is_clock = fabs (earliest * table->time_unit) > latest_start;
  for (guint i = 0; i < points->len; i++)
    {
      double *time = &g_array_index (points, SwoopTablePoint, i).time;

      /* A date is held to about a microsecond. */
      *time = is_clock ? swoop_round ((*time - earliest) * table->time_unit, 6) : *time * table->time_unit;
    }
}

static const char *
read_name (const Table *table, const GPtrArray *cells, SwoopColumn column, GStringChunk *store)
{
  g_autofree char *name = NULL, *composed = NULL;

  if (table->columns[column] < 0)
    return "";
  name = swoop_shorten (get_cell (cells, table->columns[column]), SWOOP_MAX_NAME_LENGTH);
  composed = g_utf8_normalize (name, -1, G_NORMALIZE_NFC);
  return g_string_chunk_insert_const (store, composed);
}

static SwoopTablePoint
read_point (Table *table, const GPtrArray *cells, char mark)
{
  SwoopTablePoint point = { .time = NAN, .line = table->job->line };

  if (get_width (cells) > table->width)
    swoop_import_fail (table->job, SWOOP_ERROR_INVALID,
                       _ ("the row has %u cells where %u were expected; a number with a decimal comma needs "
                          "quotes, or semicolons between the cells"),
                       get_width (cells), table->width);
  point.position.x = read_coordinate (table, cells, SWOOP_COLUMN_X, mark);
  point.position.y = read_coordinate (table, cells, SWOOP_COLUMN_Y, mark);
  if (table->columns[SWOOP_COLUMN_TIME] >= 0)
    point.time = read_time (table, cells, mark);
  return point;
}

static void
read_body (Table *table, GPtrArray *cells, GArray *points)
{
  g_autoptr (GStringChunk) store = g_string_chunk_new (1024);
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (SwoopRowNames));
  char mark = find_decimal_mark (table, cells);
  SwoopNamesUsed used;

  while (next_point_row (table, &table->body, cells))
    {
      SwoopTablePoint point = read_point (table, cells, mark);
      SwoopRowNames names = { read_name (table, cells, SWOOP_COLUMN_PATH, store),
                              read_name (table, cells, SWOOP_COLUMN_COPY, store),
                              read_name (table, cells, SWOOP_COLUMN_NAME, store),
                              read_name (table, cells, SWOOP_COLUMN_ID, store) };

      g_array_append_val (points, point);
      g_array_append_val (rows, names);
    }
  if (table->job->error != NULL || points->len == 0)
    return;
  if (table->columns[SWOOP_COLUMN_TIME] >= 0)
    settle_times (table, points);
  used = swoop_name_table_points (points, rows);
  if (!used.name)
    table->columns[SWOOP_COLUMN_NAME] = -1;
  if (!used.id)
    table->columns[SWOOP_COLUMN_ID] = -1;
  warn_of_unused_columns (table);
}

static void
refuse_without_header (Table *table)
{
  if (table->kind == SWOOP_TABLE_OF_POSITIONS)
    swoop_import_fail (table->job, SWOOP_ERROR_INVALID,
                       _ ("no row names the columns; add one with “time”, “x” and “y”"));
  else
    swoop_import_fail (table->job, SWOOP_ERROR_INVALID,
                       _ ("no row names the columns; add one with “x”, “y” and, if there is one, “time”"));
}

GArray *
swoop_read_point_table (SwoopImportJob *job, GBytes *bytes, SwoopTableKind kind)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) header = g_ptr_array_new_with_free_func (g_free);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SwoopTablePoint));
  gsize length;
  const char *text = swoop_bytes_get_text (bytes, &length, &job->error);
  SwoopRows start;
  Table table = { job, kind, .header = header, .time_unit = 1 };

  if (text == NULL)
    return points;
  start = get_head (text, length);
  if (find_header (&table, start))
    read_units (&table, cells);
  else if (!find_bare_rows (&table, start, cells))
    refuse_without_header (&table);
  table.body.end = text + length;
  warn_of_unused_columns (&table);
  read_body (&table, cells, points);
  return points;
}

static int
compare_times (gconstpointer a, gconstpointer b)
{
  double first = ((const SwoopTablePoint *) a)->time, second = ((const SwoopTablePoint *) b)->time;

  return (first > second) - (first < second);
}

void
swoop_sort_table_points (SwoopImportJob *job, GArray *points)
{
  for (guint i = 1; i < points->len; i++)
    if (swoop_table_point (points, i)->time < swoop_table_point (points, i - 1)->time)
      {
        job->line = swoop_table_point (points, i)->line;
        swoop_import_warn (job, _ ("the time goes back, so the rows were put in order of time"));
        g_array_sort (points, compare_times);
        return;
      }
}
