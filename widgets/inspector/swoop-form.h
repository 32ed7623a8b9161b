/* The inspector is built from tables: sections of rows, each of which ties a control to a value.
 *
 * A row's functions deal with one thing at a time. The form shows what the selected things have in
 * common, and sends an edit to each. */
#pragma once

#include "model/scene/swoop-field.h"
#include "widgets/inspector/swoop-scope.h"

typedef struct _SwoopFormRow SwoopFormRow;
typedef struct _SwoopCell SwoopCell;

/* What the cells of one inspector share. */
typedef struct
{
  SwoopEditor *editor;
  SwoopSelection *selection; /* the one on show, which typing that is under way is meant for */
  gboolean showing;          /* while set, what controls report is not the user's doing */
  SwoopCell *typing;         /* the cell with text that has not been entered */
  GtkWidget *home;           /* weak: while a name is asked for, where the keyboard came from */
} SwoopForm;

typedef struct
{
  GtkWidget *(*make) (SwoopCell *cell);
  void (*show) (SwoopCell *cell,
                const SwoopInspected *inspected); /* the cell's value; @inspected is its first */
  gboolean wide; /* whether it takes the whole line, with no label before it */
  /* Folds in one more thing's value, for a control that can show more than that they differ. */
  void (*combine) (SwoopValue *common, SwoopValue value);
} SwoopControl;

/* Texts are marked with N_(). A row whose member is a field of the project needs only a name besides: see
 * swoop-field-rows.h. */
struct _SwoopFormRow
{
  const SwoopControl *control;
  const char *name; /* the widget's */
  const char *label;
  SwoopMember member; /* where the value is, unless `get` or `set` says otherwise */
  const char *unit;
  double min, max, step; /* of a number; a step of 0 is 1 */
  const char *tip;
  const char *blank;          /* what an empty entry says; for a number, empty stands for 0 */
  const char *const *choices; /* ends with NULL */
  gconstpointer data;         /* for the control */
  gboolean (*applies) (const SwoopInspected *inspected);
  gboolean (*row_applies) (const SwoopInspected *inspected, const SwoopFormRow *row); /* may use `detail` */
  SwoopValue (*get) (const SwoopInspected *inspected, const SwoopFormRow *row);
  void (*set) (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value);
  int detail;       /* tells apart rows that share `get` and `set` */
  const char *line; /* the label of the line, if that is not the row's own */
  gboolean beside;  /* whether it shares the line of the row before */
  gboolean timed;   /* whether it depends on the playhead, as an actor's row may */
  gboolean single;  /* whether it is only for one thing */
  /* Instead of `set`, for an edit that must see all of its things at once. */
  void (*set_all) (SwoopScene *draft, const GArray *things, const SwoopFormRow *row, SwoopValue value);
  const SwoopFieldTable *others;   /* see SWOOP_OTHER_FIELDS */
  void (*add_rows) (GArray *rows); /* for a row that stands for several, which this appends */
  /* Set by swoop_complete_rows(). The row applies only while its field is in use. */
  const SwoopField *field;
  gsize record_offset; /* from the member's owner to the field's record */
};

typedef enum
{
  SWOOP_PAGE_STAGE,
  SWOOP_PAGE_GROUP,
  SWOOP_PAGE_INSTANCE,
  SWOOP_PAGE_MARKER,
  SWOOP_PAGE_PATH,
  SWOOP_PAGE_KEY,
  SWOOP_PAGE_ACTOR,
  SWOOP_PAGE_LOOK,
  SWOOP_PAGE_TRACKS,
  SWOOP_N_PAGES
} SwoopPage;

typedef struct
{
  SwoopPage page;
  const char *title; /* or NULL */
  gboolean (*applies) (const SwoopInspected *inspected);
  const SwoopFormRow *rows; /* ends with one that has no name */
  SwoopScope scope;
} SwoopSection;

/* A row on screen. */
struct _SwoopCell
{
  const SwoopFormRow *row;
  SwoopForm *form;
  GtkWidget *line, *label, *widget; /* only the first cell of a line has a label */
  GtkWidget *input; /* the part of the widget that bears the name; the whole, unless `make` says */
  SwoopSection section;
  const SwoopFormRow *line_row; /* the first of its line */
  SwoopValue value;             /* as last shown */
};

/* The selection as a whole, in the document's present scene. */
SwoopInspected swoop_form_inspected (const SwoopForm *form);

/* Whether the section applies to any of @things, which are those of its scope. */
gboolean swoop_section_applies (const SwoopSection *section, const GArray *things);

/* Makes the widgets of a section whose rows are complete, and brings them up to date with its scope's things.
 * The widgets own their cells, and the rows must outlast them. */
GtkWidget *swoop_form_build (SwoopForm *form, const SwoopSection *section);
void swoop_form_show (GtkWidget *built, const GArray *things, gboolean only_timed);

/* Builds one entry of a list, from its own copy of the rows, whose `detail` is @index. */
GtkWidget *swoop_form_build_entry (SwoopForm *form, const SwoopSection *section, guint index);

/* The input of the row @name in a section's widgets, or NULL. */
GtkWidget *swoop_form_find_input (GtkWidget *built, const char *name);

/* The first thing that the cell is about; without any, the selection as a whole. */
SwoopInspected swoop_cell_inspected (const SwoopCell *cell);

/* Brings the cell up to date: with its scope's @things, or with the document. */
void swoop_cell_show (SwoopCell *cell, const GArray *things);
void swoop_cell_refresh (SwoopCell *cell);

/* Sets the value, as an undo step, and shows what came of it. Steps with @run make one between them. */
void swoop_cell_commit (SwoopCell *cell, SwoopValue value, gboolean run);

/* A drag: begin a gesture on the document, call the first on each motion, and the second at the end. */
void swoop_cell_drag (SwoopCell *cell, SwoopValue value);
void swoop_cell_drop (SwoopCell *cell);

static inline SwoopDocument *
swoop_cell_document (const SwoopCell *cell)
{
  return swoop_editor_get_document (cell->form->editor);
}
