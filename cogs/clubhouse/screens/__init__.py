"""The screens of the clubhouse."""
