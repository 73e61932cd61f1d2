domain: project
actions:
  - name: pages_get
    route: GET /projects/{project_id}/pages
    summary: "Show a project's Pages site: its URL, settings and deployments"
    keywords: static site address, where is the website published, GitHub Pages, docs site
    tool: gitlab_pages_get

  - name: pages_update
    route: PATCH /projects/{project_id}/pages
    summary: Change a project's Pages settings
    keywords: force HTTPS, unique domain, primary domain, static site
    tool: gitlab_pages_update

  - name: pages_unpublish
    route: DELETE /projects/{project_id}/pages
    summary: Take a project's Pages site offline
    keywords: remove website, delete static site, take down pages
    tool: gitlab_pages_unpublish

  - name: pages_domain_list
    route: GET /projects/{project_id}/pages/domains
    summary: List the custom domains of a project's Pages site
    keywords: hostnames, CNAME, website domains
    tool: gitlab_pages_domain_list
    list: domains

  - name: pages_domain_list_all
    route: GET /pages/domains
    summary: List every Pages custom domain on the instance, as an administrator
    keywords: all hostnames, expiring certificates, who owns this domain
    rank: 0
    tool: gitlab_pages_domain_list_all
    list: domains

  - name: pages_domain_get
    route: GET /projects/{project_id}/pages/domains/{domain}
    summary: Show a Pages custom domain with its verification code and certificate
    keywords: DNS TXT record, SSL expiry, is the domain verified
    rank: 0
    tool: gitlab_pages_domain_get

  - name: pages_domain_create
    route: POST /projects/{project_id}/pages/domains
    summary: Add a custom domain to a project's Pages site
    keywords: own hostname, CNAME, Let's Encrypt, TLS certificate
    tool: gitlab_pages_domain_create
    params:
      certificate: {note: PEM text.}
      key: {note: "The certificate's private key, as PEM text."}
    next: [project.pages_domain_verify]

  - name: pages_domain_update
    route: PUT /projects/{project_id}/pages/domains/{domain}
    summary: Replace the certificate of a Pages custom domain
    keywords: renew SSL, turn on Let's Encrypt, TLS key
    rank: 0
    tool: gitlab_pages_domain_update
    template: pages_domain
    params:
      certificate: {note: PEM text.}
      key: {note: "The certificate's private key, as PEM text."}

  - name: pages_domain_verify
    route: PUT /projects/{project_id}/pages/domains/{domain}/verify
    summary: Check the DNS record that proves ownership of a Pages domain
    keywords: verify domain, retry verification, TXT record
    rank: 0

  - name: pages_domain_delete
    route: DELETE /projects/{project_id}/pages/domains/{domain}
    summary: Remove a custom domain from a project's Pages site
    keywords: delete hostname, drop CNAME, detach domain
    rank: 0
    tool: gitlab_pages_domain_delete

entities:
  pages_domain:
    of: [PagesDomain, PagesDomainBasic]
    list: [domain, url, project_id, verified, auto_ssl_enabled, certificate.expired, certificate_expiration.expiration]
    detail: [domain, url, verified, verification_code, enabled_until, auto_ssl_enabled, certificate.subject,
      certificate.expired]
    written: [domain, url, verified, verification_code, auto_ssl_enabled, certificate.expired]

skipped:
  internal:
    - GET /projects/{id}/pages_access
