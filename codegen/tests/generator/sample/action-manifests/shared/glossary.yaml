project_id: {note: An id or a path, aliases: [project, state]}
