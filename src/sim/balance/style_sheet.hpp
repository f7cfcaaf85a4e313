#pragma once

#include <string_view>

namespace ninefold::sim {

/// The report has no script: three radio buttons choose which measure's charts are displayed.
inline constexpr std::string_view style_sheet = R"css(
:root { color-scheme: light dark; --page: #f6f6f4; --card: #fff; --ink: #1c2024; --soft: #60646c;
        --rule: #e0e1e6; --accent: #2f5fc4; }
@media (prefers-color-scheme: dark) {
  :root { --page: #131416; --card: #1c1d20; --ink: #edeef0; --soft: #a4a8b0; --rule: #33353a; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.45 system-ui, sans-serif; }
header, nav, main { max-width: 1500px; margin: 0 auto; padding: 0 20px; }
main { padding-bottom: 40px; }
h1 { margin: 24px 0 2px; font-size: 26px; }
h2 { margin: 32px 0 2px; font-size: 20px; scroll-margin-top: 64px; }
h3 { margin: 0 0 8px; font-size: 15px; overflow-wrap: anywhere; }
p { margin: 0 0 12px; max-width: 100ch; color: var(--soft); }
input { position: fixed; opacity: 0; }
nav { position: sticky; top: 0; z-index: 1; display: flex; flex-wrap: wrap; gap: 6px;
      align-items: center; padding-block: 10px; background: var(--page);
      border-bottom: 1px solid var(--rule); }
nav label { padding: 4px 14px; border: 1px solid var(--rule); border-radius: 16px;
            background: var(--card); cursor: pointer; }
nav span { flex: 1; }
nav a { padding: 4px 6px; color: var(--soft); text-decoration: none; }
nav a:hover { color: var(--ink); }
#win_rate:checked ~ nav [for=win_rate], #rounds:checked ~ nav [for=rounds],
#health_lost:checked ~ nav [for=health_lost] { background: var(--accent); color: #fff; }
#win_rate:focus-visible ~ nav [for=win_rate], #rounds:focus-visible ~ nav [for=rounds],
#health_lost:focus-visible ~ nav [for=health_lost] { outline: 2px solid var(--ink); }
.win_rate, .rounds, .health_lost { display: none; }
#win_rate:checked ~ main .win_rate, #rounds:checked ~ main .rounds,
#health_lost:checked ~ main .health_lost { display: block; }
.cards { display: grid; gap: 14px; align-items: start;
         grid-template-columns: repeat(auto-fill, minmax(min(440px, 100%), 1fr)); }
.findings { display: flex; flex-wrap: wrap; gap: 14px; align-items: start; margin-top: 16px; }
.card { max-width: 100%; padding: 14px; overflow-x: auto; background: var(--card);
        border: 1px solid var(--rule); border-radius: 8px; }
.card p { margin: 8px 0 0; font-size: 13px; }
.card b { font-size: 22px; color: var(--ink); }
h3 small { font-weight: 400; color: var(--soft); }
table { font-variant-numeric: tabular-nums; }
.list { border-collapse: collapse; font-size: 14px; }
.list th, .list td { padding: 2px 22px 2px 0; text-align: left; border-bottom: 1px solid var(--rule); }
.list th, .heat th { font-weight: 500; color: var(--soft); }
.heat { width: 100%; border-spacing: 1px; font-size: 12px; text-align: center; }
.heat th { overflow: hidden; text-overflow: ellipsis; white-space: nowrap; }
.heat tr:first-child th { max-width: 0; min-width: 24px; }
.heat th:first-child { width: 1%; max-width: 150px; padding-right: 5px; text-align: right; }
.heat td { padding: 2px 0; border-radius: 2px; }
.heat i { display: inline-block; width: 8px; height: 8px; margin-left: 5px; border-radius: 4px; }
.high { background: rgb(47 125 225 / calc(0.04 + var(--depth) * 0.5)); }
.low { background: rgb(235 90 40 / calc(0.04 + var(--depth) * 0.56)); }
.much { background: rgb(142 78 198 / calc(0.03 + var(--depth) * 0.55)); }
.faint { color: var(--soft); opacity: 0.7; }
svg { display: block; width: 100%; margin-top: 10px; }
svg text { fill: var(--soft); font-size: 11px; text-anchor: middle; }
svg .y { text-anchor: end; dominant-baseline: middle; }
.rule { stroke: var(--rule); }
polyline { fill: none; stroke-width: 1.8; stroke-linejoin: round; }
polyline:hover { stroke-width: 4; }
.earlier { stroke-dasharray: 3 3; stroke-width: 1.2; opacity: 0.7; }
)css";

} // namespace ninefold::sim
