/* The fields of a path and its nodes. */
#include "model/scene/swoop-field-tables.h"
#include "model/scene/swoop-path.h"

const char *const swoop_node_kind_names[] = { "corner", "smooth", "symmetric", "auto", NULL };
static const char *const kind_labels[] = { N_ ("Corner"), N_ ("Smooth"), N_ ("Symmetric"), N_ ("Auto"),
                                           NULL };

static const SwoopField node_rows[] = {
  { "x", N_ ("Node X"), SWOOP_NUMBER_FIELD (SwoopNode, position.x), SWOOP_COORDINATE ("X"),
    .required = TRUE },
  { "y", N_ ("Node Y"), SWOOP_NUMBER_FIELD (SwoopNode, position.y), SWOOP_COORDINATE ("Y"),
    .required = TRUE },
  { "in", N_ ("Handle in"), SWOOP_PAIR_FIELD (SwoopNode, in), SWOOP_COORDINATE (NULL),
    .about = "Relative to the node" },
  { "out", N_ ("Handle out"), SWOOP_PAIR_FIELD (SwoopNode, out), SWOOP_COORDINATE (NULL),
    .about = "Relative to the node" },
  { "kind", N_ ("Kind"), SWOOP_CHOICE_FIELD (SwoopNode, kind, swoop_node_kind_names),
    .choice_labels = kind_labels, .about = "How the editor moves the handles" },
  { "radius", N_ ("Radius"), SWOOP_NUMBER_FIELD (SwoopNode, radius), SWOOP_PIXELS (0),
    .about = "Rounds the corner", .blank = N_ ("Sharp"), .tip = N_ ("Rounds the corner") },
  SWOOP_FREE_DATA (SwoopNode, data),
};

const SwoopFieldTable swoop_node_fields = { SWOOP_TABLE ("node", SwoopNode, node_rows, extra),
                                            .has_id = TRUE };

static const SwoopField path_rows[] = {
  SWOOP_ITEM_NAME,
  { "closed", N_ ("Closed"), SWOOP_SWITCH_FIELD (SwoopPath, closed),
    .about = "Joins the last node to the first" },
  SWOOP_ITEM_GROUP_FIELD,
  SWOOP_REST_OF_ITEM_INFO,
  { "nodes", SWOOP_LIST_FIELD (SwoopPath, nodes, SWOOP_MAX_NODES), SWOOP_ENTRIES (swoop_node_fields),
    .always_saved = TRUE },
};

const SwoopFieldTable swoop_path_fields = {
  SWOOP_TABLE ("path", SwoopPath, path_rows, info.extra),
  .not_found = N_ ("there is no path named “%s”"),
};
