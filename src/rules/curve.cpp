#include "ninefold/rules/curve.hpp"

namespace ninefold::rules {

double Curve::at(double x) const {
    if (points.empty()) {
        return 0;
    }
    const Point* to = points.data();
    if (to->x < x && x < points.back().x) {
        while (to->x <= x) {
            ++to;
        }
        const Point& from = *(to - 1);
        return from.y + (to->y - from.y) * (x - from.x) / (to->x - from.x);
    }
    return x <= to->x ? to->y : points.back().y;
}

} // namespace ninefold::rules
