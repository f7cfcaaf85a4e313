#include "ninefold/rules/curve.hpp"

namespace ninefold::rules {

double Curve::at(double x) const {
    if (points.empty()) {
        return 0;
    }
    if (x <= points.front().x) {
        return points.front().y;
    }
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Point& from = points[i - 1];
        const Point& to = points[i];
        if (x < to.x) {
            return from.y + (to.y - from.y) * (x - from.x) / (to.x - from.x);
        }
    }
    return points.back().y;
}

} // namespace ninefold::rules
