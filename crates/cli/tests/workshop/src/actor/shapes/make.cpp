#include "shape.hpp"

Shape* make_triangle() { return new Regular<3>; }
