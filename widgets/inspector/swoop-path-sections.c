/* The sections for a path and its nodes. */
#include "widgets/inspector/swoop-sections.h"

#include "model/base/swoop-number.h"
#include "model/edits/swoop-arrange.h"
#include "model/edits/swoop-handles.h"
#include "model/edits/swoop-node-edits.h"
#include "model/edits/swoop-path-edits.h"

static gboolean
has_path (const SwoopInspected *inspected)
{
  return inspected->path != NULL;
}

/* Commands act on the selection, so they are of no use for the path of a selected actor. */
static gboolean
is_selected (const SwoopInspected *inspected)
{
  return swoop_selection_touches (inspected->selection, inspected->path->info.id);
}

static SwoopValue
get_length (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  guint count = inspected->path->nodes->len;

  return swoop_print_value (ngettext ("%s px, %u node", "%s px, %u nodes", count),
                            swoop_number_rounded (swoop_path_get_outline (inspected->path)->length, 1).text,
                            count);
}

static void
set_closed (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_set_path_closed (draft, inspected->path->info.id, value.number != 0);
}

static const SwoopActionButton path_commands[] = {
  { "edit.reverse", N_ ("Reverse") },
  { "edit.simplify", N_ ("Simplify") },
  { "edit.join", N_ ("Join") },
  { NULL },
};

static void
set_radius (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  g_autoptr (SwoopSelection) path = swoop_selection_new ();

  swoop_selection_add (path, swoop_inspected_item (inspected));
  swoop_set_node_radius (draft, path, value.number);
}

static gboolean
is_whole (const SwoopInspected *inspected)
{
  return swoop_selection_has (inspected->selection, inspected->path->info.id);
}

static SwoopValue
get_largest_radius (const SwoopInspected *inspected, const SwoopFormRow *row)
{
  double radius = 0;

  for (guint i = 0; i < inspected->path->nodes->len; i++)
    radius = fmax (radius, swoop_path_node (inspected->path, i)->radius);
  return (SwoopValue){ radius };
}

static const SwoopFormRow path_rows[] = {
  { .name = "path-name",
    .member = SWOOP_PATH_MEMBER (info.name),
    .set_all = swoop_set_name_row,
    .tip = N_ ("The name by which a game finds it") },
  { .name = "path-color",
    .member = SWOOP_PATH_MEMBER (info.color),
    .get = swoop_get_color_row,
    .beside = TRUE },
  { &swoop_readout_control, "path-length", N_ ("Length"), .get = get_length,
    .tip = N_ ("The length along its curves, in pixels") },
  { .name = "path-closed",
    .member = SWOOP_PATH_MEMBER (closed),
    .set = set_closed,
    .tip = N_ ("Joins its last node to its first") },
  { &swoop_number_control, "path-radius", N_ ("Corners"), SWOOP_PIXELS (0), .blank = N_ ("Sharp"),
    .tip = N_ ("The radius that rounds every corner"), .applies = is_whole, .get = get_largest_radius,
    .set = set_radius },
  { .name = "path", SWOOP_OTHER_FIELDS (SWOOP_OF_PATH, swoop_path_fields) },
  { &swoop_wide_commands_control, "path-commands", .data = path_commands, .applies = is_selected },
  { NULL },
};

const SwoopSection swoop_path_section = { SWOOP_PAGE_PATH, N_ ("Path"), has_path, path_rows,
                                          SWOOP_SCOPE_PATHS };

static gboolean
has_node (const SwoopInspected *inspected)
{
  return inspected->node != NULL;
}

static SwoopVec
with_axis (SwoopVec vec, SwoopAxis axis, double value)
{
  return axis == SWOOP_AXIS_X ? swoop_vec (value, vec.y) : swoop_vec (vec.x, value);
}

static void
set_position (SwoopScene *draft, const GArray *things, const SwoopFormRow *row, SwoopValue value)
{
  g_autoptr (SwoopSelection) nodes = swoop_select_inspected (things, 0, things->len);
  double least = INFINITY;
  SwoopVec by, scale = with_axis (swoop_vec (1, 1), row->detail, 1 + value.growth);

  for (guint i = 0; i < things->len; i++)
    least = fmin (least, swoop_member_get (row->member, swoop_inspected_at (things, i)).number);
  if (!value.relative && things->len > 1)
    swoop_align_selection (draft, nodes, NULL, row->detail, 0);
  by = with_axis (swoop_vec (0, 0), row->detail, value.relative ? value.number : value.number - least);
  swoop_transform_selection (draft, nodes, &(cairo_matrix_t){ scale.x, 0, 0, scale.y, by.x, by.y });
}

static void
set_in (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_set_node_handle (swoop_inspected_touch_path (inspected, draft), inspected->index, -1,
                         with_axis (inspected->node->in, row->detail, value.number));
}

static void
set_out (SwoopScene *draft, const SwoopInspected *inspected, const SwoopFormRow *row, SwoopValue value)
{
  swoop_set_node_handle (swoop_inspected_touch_path (inspected, draft), inspected->index, 1,
                         with_axis (inspected->node->out, row->detail, value.number));
}

static void
set_kind (SwoopScene *draft, const GArray *things, const SwoopFormRow *row, SwoopValue value)
{
  g_autoptr (SwoopSelection) nodes = swoop_select_inspected (things, 0, things->len);

  swoop_set_node_kind (draft, nodes, (SwoopNodeKind) value.number);
}

static const SwoopActionButton segment_commands[] = {
  { "edit.straighten", N_ ("Straight") },
  { "edit.curve", N_ ("Curved") },
  { "edit.split", N_ ("Split") },
  { NULL },
};

static const SwoopFormRow node_rows[] = {
  { .name = "node-x",
    .member = SWOOP_NODE_MEMBER (position.x),
    .line = N_ ("Position"),
    .set_all = set_position,
    .tip = N_ ("Where the node is") },
  { .name = "node-y",
    .member = SWOOP_NODE_MEMBER (position.y),
    .beside = TRUE,
    .set_all = set_position,
    .detail = SWOOP_AXIS_Y },
  { .name = "node-in-x",
    N_ ("Handle in X"),
    SWOOP_NODE_MEMBER (in.x),
    "X",
    .set = set_in,
    .tip = N_ ("The handle that shapes the path before the node, measured from the node") },
  { .name = "node-in-y",
    N_ ("Handle in Y"),
    SWOOP_NODE_MEMBER (in.y),
    "Y",
    .beside = TRUE,
    .set = set_in,
    .detail = SWOOP_AXIS_Y },
  { .name = "node-out-x",
    N_ ("Handle out X"),
    SWOOP_NODE_MEMBER (out.x),
    "X",
    .set = set_out,
    .tip = N_ ("The handle that shapes the path after the node, measured from the node") },
  { .name = "node-out-y",
    N_ ("Handle out Y"),
    SWOOP_NODE_MEMBER (out.y),
    "Y",
    .beside = TRUE,
    .set = set_out,
    .detail = SWOOP_AXIS_Y },
  { .name = "node-kind",
    .member = SWOOP_NODE_MEMBER (kind),
    .set_all = set_kind,
    .tip = N_ ("How one handle moves when you drag the other") },
  { .name = "node", SWOOP_OTHER_FIELDS (SWOOP_OF_NODE, swoop_node_fields) },
  { &swoop_wide_commands_control, "node-commands", .data = segment_commands },
  { NULL },
};

const SwoopSection swoop_node_section = { SWOOP_PAGE_PATH, N_ ("Node"), has_node, node_rows,
                                          SWOOP_SCOPE_NODES };
