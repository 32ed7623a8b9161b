#include "lib2geom-peer.h"

#include <2geom/bezier-curve.h>
#include <2geom/path.h>
#include <2geom/sbasis-geometric.h>

struct Lib2geomPath
{
  Geom::Piecewise<Geom::D2<Geom::SBasis>> by_length;
};

Lib2geomPath *
lib2geom_path_new (const double *cubics, size_t count)
{
  Geom::Path path (Geom::Point (cubics[0], cubics[1]));

  for (const double *c = cubics; c < cubics + 8 * count; c += 8)
    path.appendNew<Geom::CubicBezier> (Geom::Point (c[2], c[3]), Geom::Point (c[4], c[5]),
                                       Geom::Point (c[6], c[7]));
  return new Lib2geomPath{ Geom::arc_length_parametrization (path.toPwSb (), 3, 0.01) };
}

void
lib2geom_path_free (Lib2geomPath *path)
{
  delete path;
}

void
lib2geom_path_sample (const Lib2geomPath *path, const double *distances, size_t count, double *x, double *y)
{
  for (size_t i = 0; i < count; i++)
    {
      Geom::Point point = path->by_length.valueAt (distances[i]);

      x[i] = point.x ();
      y[i] = point.y ();
    }
}
