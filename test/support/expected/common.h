namespace corrected {} namespace missing {}
