"""What a project asks for, beside what the reporter has."""
