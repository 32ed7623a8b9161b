/* The library steers each bullet, and leaves moving it to the game. */
#include "bulletml-peer.h"

#include <algorithm>
#include <bulletml/bulletmlparser.h>
#include <bulletml/bulletmlrunner.h>
#include <cmath>
#include <memory>
#include <vector>

/* It needs the parser's header before it. */
#include <bulletml/bulletmlparser-tinyxml.h>

class Bullet;

struct BulletmlField
{
  std::unique_ptr<BulletMLParserTinyXML> parser;
  std::vector<std::unique_ptr<Bullet>> bullets; /* the first is the gun */
  int turn = 0;
};

class Bullet : public BulletMLRunner
{
public:
  explicit Bullet (BulletmlField *field) : BulletMLRunner (field->parser.get ()), field (field) {}

  Bullet (BulletmlField *field, BulletMLState *state, double direction, double speed)
      : BulletMLRunner (state), field (field), direction (direction), speed (speed)
  {
  }

  void
  step ()
  {
    run ();
    x += speed * std::sin (direction * M_PI / 180);
    y -= speed * std::cos (direction * M_PI / 180);
  }

  bool
  has_vanished () const
  {
    return vanished;
  }
  double
  getBulletDirection () override
  {
    return direction;
  }
  double
  getAimDirection () override
  {
    return 0;
  }
  double
  getBulletSpeed () override
  {
    return speed;
  }
  double
  getDefaultSpeed () override
  {
    return 1;
  }
  double
  getRank () override
  {
    return 0;
  }
  int
  getTurn () override
  {
    return field->turn;
  }
  void
  doVanish () override
  {
    vanished = true;
  }
  void
  doChangeDirection (double degrees) override
  {
    direction = degrees;
  }

  /* The pattern has none without an action. */
  void
  createSimpleBullet (double /* direction */, double /* speed */) override
  {
    std::abort ();
  }

  void
  createBullet (BulletMLState *state, double degrees, double pixels) override
  {
    field->bullets.push_back (std::make_unique<Bullet> (field, state, degrees, pixels));
  }

private:
  BulletmlField *field;
  double x = 0, y = 0, direction = 0, speed = 0;
  bool vanished = false;
};

BulletmlField *
bulletml_field_new (const char *file)
{
  auto *field = new BulletmlField{ std::make_unique<BulletMLParserTinyXML> (file), {} };

  field->parser->build ();
  field->bullets.push_back (std::make_unique<Bullet> (field));
  return field;
}

void
bulletml_field_free (BulletmlField *field)
{
  delete field;
}

int
bulletml_field_step (BulletmlField *field)
{
  auto &bullets = field->bullets;

  for (size_t i = 0, count = bullets.size (); i < count; i++)
    bullets[i]->step ();
  bullets.erase (std::remove_if (bullets.begin (), bullets.end (),
                                 [] (const auto &bullet) { return bullet->has_vanished (); }),
                 bullets.end ());
  field->turn++;
  return static_cast<int> (bullets.size ()) - 1;
}
