thousands: "."
