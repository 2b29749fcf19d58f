name: DriveThruCards
target: press
bleed: 0.125in
safe: 0.125in
sizes: [poker]
pages: copies
order: [back, face]
condition: CGATS TR 001
ink_limit: 240
