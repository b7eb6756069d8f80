package com.example.clinic;

import java.time.Instant;
import java.util.UUID;

public record AppointmentBooked(UUID id, Instant slot) {}
