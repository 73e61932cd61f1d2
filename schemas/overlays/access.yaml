- entity: DeployKeysProject
  reason: The key's fields are merged into the reply, not nested under deploy_key.
  fields: [id, title, key, fingerprint, fingerprint_sha256, usage_type, created_at, expires_at, last_used_at]
