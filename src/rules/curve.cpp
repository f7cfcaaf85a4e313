#include "ninefold/rules/curve.hpp"

namespace ninefold::rules {

double Curve::between_points(double x) const {
    const Point* from = points.data();
    while (from[1].x <= x) {
        ++from;
    }
    const Point& to = from[1];
    return from->y + (to.y - from->y) * (x - from->x) / (to.x - from->x);
}

} // namespace ninefold::rules
