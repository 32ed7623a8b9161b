#include "import/swoop-point-table.h"

#include "import/swoop-spreadsheet.h"
#include "swoop-input.h"
#include "swoop-limits.h"

#include <glib/gi18n.h>

#define SEPARATORS "\t;,| "
#define MAX_TITLE_ROWS 100
#define MAX_TITLE_BYTES 100000
#define MAX_HEADING_LENGTH 100

typedef enum
{
  COLUMN_X,
  COLUMN_Y,
  COLUMN_TIME,
  COLUMN_FRAME,
  COLUMN_NAME,
  COLUMN_COPY,
  N_COLUMNS
} Column;

typedef struct
{
  SwoopImportJob *job;
  SwoopRows body;
  int columns[N_COLUMNS]; /* -1 where there is none */
  guint width;
  double time_unit; /* in seconds */
} Table;

/* Headings in lower case, with only their letters and without what is in brackets. */
static const char *const headings[N_COLUMNS] = {
  " x xpx posx xpos positionx xposition locationx xcoord xcoordinate coordx centerx centrex ",
  " y ypx posy ypos positiony yposition locationy ycoord ycoordinate coordy centery centrey ",
  " t time times ts timesec timeseconds s sec secs seconds timestamp elapsed tms timems ms milliseconds ",
  " frame frames ",
  " path actor track object ",
  " copy ",
};

static Column
classify (const char *heading, gboolean *in_milliseconds)
{
  g_autofree char *lower = g_ascii_strdown (heading, (gssize) strnlen (heading, MAX_HEADING_LENGTH));
  g_autoptr (GString) word = g_string_new (" ");
  Column column = 0;

  for (const char *c = lower; *c != '\0' && *c != '(' && *c != '['; c++)
    if (g_ascii_isalnum (*c) || (guchar) *c > 127)
      g_string_append_c (word, *c);
  g_string_append_c (word, ' ');
  while (column < N_COLUMNS && strstr (headings[column], word->str) == NULL)
    column++;
  *in_milliseconds = strstr (lower, "ms") != NULL || strstr (lower, "milli") != NULL;
  return column;
}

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
      gboolean in_milliseconds;
      Column column = classify (get_cell (cells, i), &in_milliseconds);

      if (column < N_COLUMNS && table->columns[column] < 0)
        {
          table->columns[column] = i;
          if (column == COLUMN_TIME)
            table->time_unit = in_milliseconds ? 0.001 : 1;
        }
      else if (column <= COLUMN_TIME)
        repeated = i;
    }
  return repeated;
}

static void
accept_header (Table *table, const GPtrArray *cells, int repeated)
{
  table->job->line = table->body.line;
  if (repeated >= 0)
    swoop_import_fail (table->job, SWOOP_ERROR_INVALID,
                       _ ("“%s” means the same as an earlier column; remove or rename one of them"),
                       get_cell (cells, repeated));
  if (table->columns[COLUMN_TIME] < 0 && table->columns[COLUMN_FRAME] >= 0)
    {
      table->columns[COLUMN_TIME] = table->columns[COLUMN_FRAME];
      table->time_unit = 1 / table->job->scene->stage.fps;
      swoop_import_warn (table->job, _ ("frames were counted at %.0f a second"),
                         table->job->scene->stage.fps);
    }
  table->columns[COLUMN_FRAME] = -1;
  for (int i = 0; i < (int) cells->len; i++)
    {
      gboolean used = FALSE;

      for (Column column = 0; column < N_COLUMNS; column++)
        used |= table->columns[column] == i;
      if (!used && *get_cell (cells, i) != '\0')
        swoop_import_warn (table->job, _ ("skipped the column “%s”"), get_cell (cells, i));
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
find_header (Table *table, SwoopRows start, GPtrArray *cells)
{
  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      table->body = start;
      table->body.separator = *separator;
      for (int i = 0; i < MAX_TITLE_ROWS && swoop_rows_next (&table->body, cells); i++)
        {
          int repeated = read_headings (table, cells);

          if (table->columns[COLUMN_X] >= 0 && table->columns[COLUMN_Y] >= 0)
            {
              accept_header (table, cells, repeated);
              return TRUE;
            }
        }
    }
  return FALSE;
}

static gboolean
is_number (const char *cell)
{
  double number;

  return swoop_cell_parse_number (cell, '.', "px", &number) ||
         swoop_cell_parse_number (cell, ',', "px", &number);
}

/* Without a header, only two columns say what they are. */
static gboolean
find_bare_pairs (Table *table, SwoopRows start, GPtrArray *cells)
{
  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    {
      SwoopRows rows = start;

      rows.separator = *separator;
      table->body = rows;
      while (swoop_rows_next (&rows, cells) && rows.line < MAX_TITLE_ROWS &&
             (get_width (cells) == 0 || *get_cell (cells, 0) == '#'))
        ;
      if (get_width (cells) == 2 && is_number (get_cell (cells, 0)) && is_number (get_cell (cells, 1)))
        {
          memset (table->columns, -1, sizeof table->columns);
          table->columns[COLUMN_X] = 0;
          table->columns[COLUMN_Y] = 1;
          table->width = 2;
          return TRUE;
        }
    }
  return FALSE;
}

static gboolean
parse_cell (const char *cell, Column column, char mark, double *number)
{
  return column == COLUMN_TIME ? swoop_cell_parse_time (cell, mark, number)
                               : swoop_cell_parse_number (cell, mark, "px", number);
}

static gboolean
is_comment (const GPtrArray *cells)
{
  const char *first = get_cell (cells, 0);

  /* Not an error such as #N/A, nor a name such as #1 before a number. */
  return *first == '#' &&
         (get_width (cells) == 1 || !(g_ascii_isupper (first[1]) || is_number (get_cell (cells, 1))));
}

/* Steps over a row of units under the header. */
static void
read_units (Table *table, GPtrArray *cells)
{
  static const char *const pixels[] = { "px", "(px)", "[px]", "pixels", "-", NULL };
  SwoopRows rows = table->body;
  gboolean in_milliseconds;

  if (!swoop_rows_next (&rows, cells) ||
      !g_strv_contains (pixels, get_cell (cells, table->columns[COLUMN_X])) ||
      !g_strv_contains (pixels, get_cell (cells, table->columns[COLUMN_Y])))
    return;
  table->body = rows;
  classify (get_cell (cells, table->columns[COLUMN_TIME]), &in_milliseconds);
  if (in_milliseconds)
    table->time_unit = 0.001;
}

/* Empty rows, comments, the header again and a row of totals hold no point. */
static gboolean
next_point_row (Table *table, SwoopRows *rows, GPtrArray *cells)
{
  while (table->job->error == NULL && swoop_rows_next (rows, cells))
    {
      gboolean in_milliseconds;

      table->job->line = rows->line;
      if (rows->line > SWOOP_MAX_TABLE_LINES || rows->cells_read > SWOOP_MAX_TABLE_CELLS)
        swoop_import_fail (table->job, SWOOP_ERROR_LIMIT,
                           _ ("the table has more than the limit of %d lines or %d cells"),
                           SWOOP_MAX_TABLE_LINES, SWOOP_MAX_TABLE_CELLS);
      else if (g_ascii_strcasecmp (get_cell (cells, 0), "total") == 0 && table->columns[COLUMN_NAME] != 0)
        swoop_import_warn (table->job, _ ("skipped a row of totals"));
      else if (get_width (cells) > 0 && !is_comment (cells) &&
               (g_ascii_isdigit (*get_cell (cells, table->columns[COLUMN_X])) ||
                classify (get_cell (cells, table->columns[COLUMN_X]), &in_milliseconds) != COLUMN_X))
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
    for (Column column = COLUMN_X; column <= COLUMN_TIME; column++)
      {
        const char *cell = get_cell (cells, table->columns[column]);
        double number;
        gboolean by_point;

        if (strpbrk (cell, ".,") == NULL)
          continue;
        by_point = parse_cell (cell, column, '.', &number);
        if (by_point != parse_cell (cell, column, ',', &number))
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

static double
read_number (Table *table, const GPtrArray *cells, Column column, char mark)
{
  static const char *const names[] = { "x", "y", "time" };
  const char *cell = get_cell (cells, table->columns[column]);
  double number = 0;

  if (*cell == '\0')
    swoop_import_fail (table->job, SWOOP_ERROR_INVALID, _ ("the %s is missing"), names[column]);
  else if (!parse_cell (cell, column, mark, &number))
    swoop_import_fail (table->job, SWOOP_ERROR_INVALID, _ ("the %s, “%s”, is not a number like 12%c5"),
                       names[column], cell, mark);
  return number;
}

static const char *
read_name (const Table *table, const GPtrArray *cells)
{
  g_autofree char *name =
      swoop_shorten (get_cell (cells, table->columns[COLUMN_NAME]), SWOOP_MAX_NAME_LENGTH);
  g_autofree char *copy =
      swoop_shorten (get_cell (cells, table->columns[COLUMN_COPY]), SWOOP_MAX_NAME_LENGTH);
  g_autofree char *numbered = g_strjoin (" ", name, *copy && !g_str_equal (copy, "0") ? copy : NULL, NULL);
  g_autofree char *composed = g_utf8_normalize (numbered, -1, G_NORMALIZE_NFC);

  return g_intern_string (*composed ? composed : NULL);
}

GArray *
swoop_read_point_table (SwoopImportJob *job, GBytes *bytes)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  GArray *points = g_array_new (FALSE, FALSE, sizeof (SwoopTablePoint));
  gsize length;
  const char *text = swoop_bytes_get_text (bytes, &length, &job->error);
  SwoopRows start;
  Table table = { job };
  char mark;

  if (text == NULL)
    return points;
  start = get_head (text, length);
  if (find_header (&table, start, cells))
    read_units (&table, cells);
  else if (!find_bare_pairs (&table, start, cells))
    swoop_import_fail (job, SWOOP_ERROR_INVALID,
                       _ ("no row names the columns; add one with “x”, “y” and, if there is one, “time”"));
  table.body.end = text + length;
  mark = find_decimal_mark (&table, cells);
  while (next_point_row (&table, &table.body, cells))
    {
      SwoopTablePoint point = { read_name (&table, cells), .time = NAN, .line = job->line };

      if (get_width (cells) > table.width)
        swoop_import_fail (
            job, SWOOP_ERROR_INVALID,
            _ ("the row has %u cells where %u were expected; a number with a decimal comma needs "
               "quotes, or semicolons between the cells"),
            get_width (cells), table.width);
      point.position.x = read_number (&table, cells, COLUMN_X, mark);
      point.position.y = read_number (&table, cells, COLUMN_Y, mark);
      if (table.columns[COLUMN_TIME] >= 0)
        point.time = read_number (&table, cells, COLUMN_TIME, mark) * table.time_unit;
      g_array_append_val (points, point);
    }
  return points;
}
